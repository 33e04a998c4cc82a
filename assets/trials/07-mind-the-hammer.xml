<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Mind the hammer">
  <Brief>The brute marks the ground before each blow, and has to catch its breath after. While it has its guard up, it answers
    every jab.</Brief>
  <Goal>Beat the brute.</Goal>
  <Hint>Dodge steps off marked ground, and the key "danger" says when to. That comes first, and cannot wait.</Hint>
  <Hint>Dodging is not enough: a jab at the wrong time earns a slap that is too quick to dodge. The key "foe_open" says when the
    time is right.</Hint>
  <Hint>In the Selector: a When on danger that aborts lower, over Dodge. Then a When on foe_open that does too,
    over a Sequence of Chase and
    Attack.</Hint>
  <Moral>Dodge, wait, punish. Doing nothing at the right time is a move too.</Moral>
  <Palette adds="Dodge"/>
  <Par nodes="8" seconds="28"/>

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

  <Lose says="Sprout fell. Did it dodge the big blows? Did it strike while the brute could slap back?">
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
          <When test="foe_open" aborts="lower">
            <Sequence name="Fight">
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
        </Selector>
      </Senses>
    </Solution>
    <Passes name="abort both">
      <Senses>
        <Selector>
          <When test="danger" aborts="both">
            <Dodge/>
          </When>
          <When test="foe_open" aborts="both">
            <Sequence name="Fight">
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Wait/>
        </Selector>
      </Senses>
    </Passes>
    <Passes name="no abort for the opening">
      <Senses>
        <Selector>
          <When test="danger" aborts="lower">
            <Dodge/>
          </When>
          <When test="foe_open" aborts="none">
            <Sequence name="Fight">
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Wait ticks="10"/>
        </Selector>
      </Senses>
    </Passes>
    <Passes name="stay close">
      <Senses>
        <Selector>
          <When test="danger" aborts="lower">
            <Dodge/>
          </When>
          <When test="foe_open" aborts="lower">
            <Sequence name="Fight">
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Chase/>
        </Selector>
      </Senses>
    </Passes>
    <Passes name="nothing else">
      <Senses>
        <Selector>
          <When test="danger" aborts="lower">
            <Dodge/>
          </When>
          <When test="foe_open" aborts="lower">
            <Sequence name="Fight">
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
        </Selector>
      </Senses>
    </Passes>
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
    <Fails name="dodge, and jab at any time">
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
    </Fails>
    <Fails name="never dodge">
      <Senses>
        <Selector>
          <When test="foe_open" aborts="lower">
            <Sequence name="Fight">
              <Chase/>
              <Attack/>
            </Sequence>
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
    <Enemy name="Brute" sprite="grunt" health="280" speed="1.3" radius="22" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
      <Key name="danger" type="bool"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Sequence>
          <ForceSuccess>
            <TimeLimit ticks="90">
              <Repeat num_cycles="-1">
                <Selector>
                  <When name="Slap" test="danger" aborts="lower">
                    <Sequence>
                      <WindUp ticks="4" shape="spot" reach="30" lock="0" braced="true"/>
                      <Hit damage="22" push="0" ticks="14"/>
                    </Sequence>
                  </When>
                  <When name="Guard up" test="distance &gt; 30" aborts="both">
                    <Track/>
                  </When>
                  <Face name="Guard up"/>
                </Selector>
              </Repeat>
            </TimeLimit>
          </ForceSuccess>
          <When test="distance &lt; 60">
            <WeightedRandom name="Strike">
              <Sequence name="Slam" _behaviour="hyper-attack">
                <WindUp ticks="52" shape="ring" reach="56" braced="true"/>
                <Hit damage="35" push="8"/>
                <Recover ticks="70"/>
              </Sequence>
              <Sequence name="Hammer">
                <WindUp ticks="48" shape="lane" reach="130" width="44" lock="40" braced="true"/>
                <Hit damage="35" push="8"/>
                <Recover ticks="70"/>
              </Sequence>
            </WeightedRandom>
          </When>
          <Face name="Get up" ticks="20"/>
        </Sequence>
      </Senses>
    </Tree>
  </Creature>
</Trial>
