<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Mind the hammer">
  <Brief>The brute marks the ground before each blow. Three of them will flatten Sprout.</Brief>
  <Goal>Beat the brute.</Goal>
  <Hint>The key danger is true while Sprout stands on marked ground, and Dodge steps off it.</Hint>
  <Hint>Getting out of the way matters more than anything, and cannot wait. Where does that branch go, and what must it
    abort?</Hint>
  <Hint>First: a When on danger that aborts lower, over Dodge. With both, it stops dodging at the edge and walks back in. Then
    Chase and Attack.</Hint>
  <Moral>Put what keeps it alive first. Let it break in, and let it finish.</Moral>
  <Palette adds="Dodge"/>
  <Par nodes="7" seconds="19"/>

  <Arena>
    ################
    #..............#
    #..............#
    #..............#
    #.s.........b..#
    #..............#
    #..............#
    #..............#
    #..............#
    ################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="b" kind="brute"/>

  <Lose says="Sprout was flattened.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="The bigger they are.">
    <Gone who="brute"/>
  </Win>
  <Clock seconds="40" says="Time is up, and the brute still stands."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="danger" type="bool"/>
      <Key name="foe_open" type="bool"/>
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
          <When test="danger" aborts="lower">
            <Dodge/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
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
    <Fails name="dodge last">
      <Senses>
        <Selector>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
          <When test="danger" aborts="lower">
            <Dodge/>
          </When>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="only dodge">
      <Senses>
        <Selector>
          <When test="danger" aborts="lower">
            <Dodge/>
          </When>
          <Wait/>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="brute">
    <Enemy name="Brute" sprite="grunt" health="380" speed="1.3" radius="22" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses interval="3">
        <Selector>
          <When test="distance &lt; 40" aborts="lower">
            <WeightedRandom name="Strike">
              <Sequence name="Slam" _behaviour="hyper-attack">
                <WindUp ticks="52" shape="ring" reach="56" braced="true"/>
                <Hit damage="35" push="8"/>
                <Recover ticks="70"/>
              </Sequence>
              <Sequence name="Hammer">
                <WindUp ticks="48" shape="lane" reach="130" width="44" lock="40" braced="true"/>
                <Hit damage="35" push="8"/>
                <Recover ticks="60"/>
              </Sequence>
            </WeightedRandom>
          </When>
          <Track name="Lumber"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
