<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Run and gun" lesson="parallel">
  <Brief>Five pots line the way to the flag, and there is no time to stop for them. Slinger can sling as it runs.</Brief>
  <Goal>Break every pot and reach the flag, in twelve seconds.</Goal>
  <Hint>Shooting and then running takes too long, in any order. They have to happen together.</Hint>
  <Hint>A SimpleParallel runs its first child as the main job. The second runs beside it, and starts again whenever it
    ends.</Hint>
  <Hint>Under a SimpleParallel: GoToFlag, and then Attack.</Hint>
  <Moral>Legs and arms can have a branch each.</Moral>
  <Palette adds="SimpleParallel"/>
  <Par nodes="4" seconds="10"/>

  <Arena>
    ####################
    #s.......p.......p.#
    #..................#
    ###############....#
    #..p......p........#
    #..................#
    #.....##############
    #.........p........#
    #............F.....#
    ####################
  </Arena>
  <Cast mark="s" kind="slinger" ally="true"/>
  <Cast mark="p" kind="pot"/>

  <Win says="Five pots, and not a step missed.">
    <Gone who="pot"/>
    <AtFlag who="slinger"/>
  </Win>
  <Clock seconds="12" says="Time is up. Every pot must be broken, and Slinger at the flag."/>

  <Mind id="slinger">
    <Enemy name="Slinger" sprite="slinger" health="60" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="in_reach" type="bool"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Wait name="Do nothing"/>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <SimpleParallel>
          <GoToFlag/>
          <Attack/>
        </SimpleParallel>
      </Senses>
    </Solution>
    <Fails name="one and then the other">
      <Senses>
        <Selector>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="stop for each">
      <Senses>
        <Selector>
          <When test="in_reach" aborts="lower">
            <Attack/>
          </When>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="only run">
      <Senses>
        <Selector>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="pot">
    <Enemy name="Pot" sprite="toad" health="12" speed="0" radius="14"/>
    <Tree>
      <Wait name="Be a pot" ticks="900"/>
    </Tree>
  </Creature>
</Trial>
