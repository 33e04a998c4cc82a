<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Statues" lesson="aborts">
  <Brief>The Eye blasts anything that it sees moving. Luckily it spends half its time looking at the wall. New here: what a When
    aborts.</Brief>
  <Goal>Reach the flag in one piece.</Goal>
  <Hint>The key "watched" is true while the Eye looks. Sprout should Wait then, and otherwise GoToFlag.</Hint>
  <Hint>Did it walk on regardless? A guard is tested on the way in, and GoToFlag was already running.</Hint>
  <Hint>Set the When's aborts to lower, so that it breaks in on the branches after it. With both, it also stops waiting as soon as
    it can.</Hint>
  <Moral>A When that aborts keeps watching. With self it stops its own branch, and with lower it breaks in on those after it.</Moral>
  <Par nodes="5" seconds="8.5"/>

  <Arena>
    ####################
    #..................#
    #..................#
    #s..............F.e#
    #..................#
    #..................#
    ####################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="e" kind="eye" fixed="true"/>

  <Lose says="The Eye saw Sprout move.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="Sprout is at the flag, and the Eye is none the wiser.">
    <AtFlag who="sprout"/>
  </Win>
  <Clock seconds="45" says="Time is up, and Sprout is not at the flag."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="watched" type="bool"/>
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
          <When test="watched" aborts="both">
            <Wait/>
          </When>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Solution>
    <Passes name="abort only lower">
      <Senses>
        <Selector>
          <When test="watched" aborts="lower">
            <Wait/>
          </When>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Passes>
    <Fails name="rush in">
      <Senses>
        <Selector>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="no abort">
      <Senses>
        <Selector>
          <When test="watched">
            <Wait/>
          </When>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="attack the Eye">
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
  </Mind>

  <Creature id="eye">
    <Enemy name="The Eye" sprite="sentry" health="5000" speed="0" radius="17" sight="900" cone="70"/>
    <Blackboard>
      <Key name="foe" type="entity"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Sequence>
          <Face name="Look away" away="true" ticks="15"/>
          <Wait name="Count to ten" ticks="70" vary="45"/>
          <Face name="Turn round" ticks="14"/>
          <Repeat name="Stare" num_cycles="55">
            <Selector>
              <When test="isset(foe)">
                <Sequence name="Blast" _behaviour="hyper-attack">
                  <ScriptCondition code="is_moving(foe)"/>
                  <WindUp shape="spot" reach="40" ticks="14" lock="0"/>
                  <Hit damage="100"/>
                </Sequence>
              </When>
              <Face name="Stare" ticks="1"/>
            </Selector>
          </Repeat>
        </Sequence>
      </Senses>
    </Tree>
  </Creature>
</Trial>
