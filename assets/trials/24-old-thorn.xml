<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Old Thorn">
  <Brief>This is the real Old Thorn, with every trick and all its health. Sprout has been training, and has everything that you
    have learnt.</Brief>
  <Goal>Beat Old Thorn.</Goal>
  <Hint>Start from what beat the brute, and look at how each lost seed ends.</Hint>
  <Hint>A jab cannot be called off once it has landed, and one that lands at the wrong time leaves Sprout open to the
    answer.</Hint>
  <Hint>Strike only while foe_open is true, when every blow counts double. Otherwise dodge, and keep close.</Hint>
  <Moral>Dodge, wait, punish. You wrote that mind: take it with you into Play.</Moral>
  <Par nodes="10" seconds="80"/>

  <Arena>
    ####################
    #..................#
    #..................#
    #....#........#....#
    #..................#
    #.s.............b..#
    #..................#
    #....#........#....#
    #..................#
    #..................#
    ####################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="b" kind="boss"/>

  <Lose says="Old Thorn won.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="Old Thorn has fallen.">
    <Gone who="boss"/>
  </Win>
  <Clock seconds="150" says="Time is up, and Old Thorn still stands."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="200" speed="3.2" radius="12" power="1.5" sight="900"/>
    <Blackboard>
      <Key name="danger" type="bool"/>
      <Key name="foe_open" type="bool"/>
      <Key name="in_reach" type="bool"/>
      <Key name="distance" type="int"/>
      <Key name="foes_near" type="int"/>
      <Key name="health" type="int"/>
      <Key name="foes" type="entity[]"/>
      <Key name="prey" type="entity"/>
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
          <When test="foe_open" aborts="both">
            <Sequence name="Fight">
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Chase/>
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
    <Fails name="what beat the brute">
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
  </Mind>
</Trial>
