<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Crowd control" lesson="blackboard">
  <Brief>Sprout's HyperAttack is a slow whirl that flattens a swarm. The fencer who comes after the swarm just steps out of
    it.</Brief>
  <Goal>Beat the mites and the fencer.</Goal>
  <Hint>Sprout needs both blows, each at the right moment.</Hint>
  <Hint>Senses keeps the key "foes_near" up to date. A When lets its branch run only while a test on a key holds.</Hint>
  <Hint>First in the Selector, put a When that tests foes_near &gt; 1, with HyperAttack under it. After that, a Sequence of
    Chase and Attack.</Hint>
  <Moral>Senses write keys, and guards read them. That is how a tree knows what is going on.</Moral>
  <Palette adds="HyperAttack"/>
  <Par nodes="7" seconds="13"/>

  <Arena>
    ################
    #..m...m...m...#
    #..............#
    #m............m#
    #......s.....f.#
    #m............m#
    #..............#
    #..m...m...m...#
    ################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="m" kind="mite"/>
  <Cast mark="f" kind="fencer" after="5"/>

  <Lose says="Sprout was worn down. The mites bite fast, and the fencer finishes the job.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="The swarm is flat, and the fencer is down.">
    <Gone who="mite"/>
    <Gone who="fencer"/>
  </Win>
  <Clock seconds="30" says="Time is up, and foes are still standing."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="foes_near" type="int"/>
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
          <When test="foes_near &gt; 1">
            <HyperAttack/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Solution>
    <Passes name="wait for more">
      <Senses>
        <Selector>
          <When test="foes_near &gt; 2">
            <HyperAttack/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Passes>
    <Passes name="with aborts">
      <Senses>
        <Selector>
          <When test="foes_near &gt; 1" aborts="both">
            <HyperAttack/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Passes>
    <Fails name="only jab">
      <Senses>
        <Selector>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="only whirl">
      <Senses>
        <Sequence>
          <Chase/>
          <HyperAttack/>
        </Sequence>
      </Senses>
    </Fails>
    <Fails name="each in turn">
      <Senses>
        <Sequence>
          <Chase/>
          <Attack/>
          <HyperAttack/>
        </Sequence>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="mite">
    <Enemy name="Mite" sprite="hunter" health="30" speed="1.8" radius="9" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses interval="3">
        <Selector>
          <When test="distance &lt; 20" aborts="lower">
            <Sequence name="Strike">
              <WindUp ticks="24" reach="26" lock="2"/>
              <Hit damage="3" push="1" ticks="4"/>
              <Wait ticks="30" _behaviour="attack"/>
            </Sequence>
          </When>
          <Track name="Chase"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>

  <Creature id="fencer">
    <Enemy name="Fencer" sprite="sentry" health="140" speed="3" radius="13" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
      <Key name="danger" type="bool"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Selector>
          <When name="Step back" test="danger" aborts="both">
            <Sequence>
              <Wait ticks="9"/>
              <Retreat ticks="40"/>
            </Sequence>
          </When>
          <When test="distance &lt; 20" aborts="lower">
            <Sequence name="Prick">
              <WindUp ticks="10" reach="34" lock="2"/>
              <Hit damage="3" push="0" ticks="4"/>
              <Wait ticks="26" _behaviour="attack"/>
            </Sequence>
          </When>
          <Track name="Close in"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
