<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Snail mail">
  <Brief>The snail must get to the flag. Biters will come for it, while a heckler who cannot be caught does all it can to draw
    Sprout away.</Brief>
  <Goal>Get the snail to the flag.</Goal>
  <Hint>The heckler is harmless. What sets the biters apart is whom they are after.</Hint>
  <Hint>A PickBest's where leaves out the foes that do not pass a test. target_of(it) is whom a foe is after, and me is
    Sprout.</Hint>
  <Hint>In a Sequence: PickBest where target_of(it) != me, then Target, Chase and Attack. After that branch, Follow.</Hint>
  <Moral>Filter first, then score. A good guard ignores whatever is no threat.</Moral>
  <Palette adds="Follow"/>
  <Par nodes="8" seconds="20"/>

  <Arena>
    ####################
    #.....a.......c....#
    #..................#
    #...h..............#
    #..s...............#
    #.n..............F.#
    #..................#
    #..................#
    #..................#
    #.........b......d.#
    ####################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="n" kind="snail" ally="true" ward="true" fixed="true"/>
  <Cast mark="h" kind="heckler"/>
  <Cast mark="a" kind="biter" after="3"/>
  <Cast mark="b" kind="biter" after="7"/>
  <Cast mark="c" kind="biter" after="11"/>
  <Cast mark="d" kind="biter" after="15"/>

  <Lose says="The biters got the snail.">
    <Gone who="snail"/>
  </Lose>
  <Win says="The post has arrived.">
    <AtFlag who="snail"/>
  </Win>
  <Clock seconds="40" says="Time is up, and the snail is not at the flag."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="foes" type="entity[]"/>
      <Key name="me" type="entity"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <Wait name="Do nothing"/>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <Sequence name="Defend">
            <PickBest from="{foes}" into="{best}" where="target_of(it) != me"/>
            <Target/>
            <Chase/>
            <Attack/>
          </Sequence>
          <Follow/>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="rush in">
      <Senses>
        <Selector>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="the weakest">
      <Senses>
        <Selector>
          <Sequence name="Defend">
            <PickBest from="{foes}" into="{best}" score="-health_of(it)"/>
            <Target/>
            <Chase/>
            <Attack/>
          </Sequence>
          <Follow/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="only follow">
      <Senses>
        <Selector>
          <Follow/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="the nearest">
      <Senses>
        <Selector>
          <Sequence name="Defend">
            <PickBest from="{foes}" into="{best}" score="-gap_to(it)"/>
            <Target/>
            <Chase/>
            <Attack/>
          </Sequence>
          <Follow/>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="snail">
    <Enemy name="Snail" sprite="toad" health="50" speed="0.55" radius="15" sight="900"/>
    <Blackboard>
      <Key name="health" type="int"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Selector>
          <When name="Cower" test="health &lt; 100" aborts="lower">
            <Cooldown ticks="200">
              <Wait ticks="60"/>
            </Cooldown>
          </When>
          <GoToFlag name="Hurry"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>

  <Creature id="heckler">
    <Enemy name="Heckler" sprite="archer" health="20" speed="5" radius="11" sight="900"/>
    <Blackboard>
      <Key name="foes" type="entity[]"/>
      <Key name="prey" type="entity"/>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Selector>
          <When name="Skip away" test="distance &lt; 45" aborts="lower">
            <Flee/>
          </When>
          <Sequence name="Heckle">
            <PickBest from="{foes}" into="{prey}" where="body_of(it) == 'sprout'"/>
            <Target who="{prey}"/>
            <Circle radius="95"/>
          </Sequence>
        </Selector>
      </Senses>
    </Tree>
  </Creature>

  <Creature id="biter">
    <Enemy name="Biter" sprite="hunter" health="36" speed="1.3" radius="12" sight="900"/>
    <Blackboard>
      <Key name="foes" type="entity[]"/>
      <Key name="prey" type="entity"/>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Sequence>
          <PickBest from="{foes}" into="{prey}" where="body_of(it) == 'toad'"/>
          <Target who="{prey}"/>
          <Selector>
            <When test="distance &lt; 20" aborts="lower">
              <Sequence name="Bite">
                <WindUp ticks="30" reach="40" lock="2"/>
                <Hit damage="14" push="0"/>
                <Recover ticks="30"/>
              </Sequence>
            </When>
            <Track name="Creep up"/>
          </Selector>
        </Sequence>
      </Senses>
    </Tree>
  </Creature>
</Trial>
