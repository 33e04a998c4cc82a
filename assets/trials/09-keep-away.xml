<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Keep away">
  <Brief>Meet Slinger, whose Attack reaches far. The mauler is slow on its feet, but its claws are too quick to dodge.</Brief>
  <Goal>Beat the mauler.</Goal>
  <Hint>Slinger is the quicker of the two. The key "distance" says how near the mauler is, and Flee gets well away from it.</Hint>
  <Hint>Does it shuffle back and never get a shot off? A When that aborts self stops its Flee after one step, as soon as the test
    turns false.</Hint>
  <Hint>First: a When that tests distance &lt; 100 and aborts only lower, over Flee. Then a Sequence of Chase and Attack.</Hint>
  <Moral>Shoot, run, shoot again: this is kiting. Some branches must be left to finish, so aborting both is not always
    best.</Moral>
  <Palette adds="Flee"/>
  <Par nodes="7" seconds="24"/>

  <Arena>
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #....s.........m...#
    #..................#
    #..................#
    #..................#
    #..................#
    ####################
  </Arena>
  <Cast mark="s" kind="slinger" ally="true"/>
  <Cast mark="m" kind="mauler"/>

  <Lose says="The mauler caught Slinger.">
    <Gone who="slinger"/>
  </Lose>
  <Win says="The mauler never laid a claw on it.">
    <Gone who="mauler"/>
  </Win>
  <Clock seconds="45" says="Time is up, and the mauler still stands. How many shots did Slinger get off?"/>

  <Mind id="slinger">
    <Enemy name="Slinger" sprite="slinger" health="60" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
      <Key name="danger" type="bool"/>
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
          <When test="distance &lt; 100" aborts="lower">
            <Flee/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Solution>
    <Passes name="run later">
      <Senses>
        <Selector>
          <When test="distance &lt; 50" aborts="lower">
            <Flee/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Passes>
    <Passes name="no abort">
      <Senses>
        <Selector>
          <When test="distance &lt; 100" aborts="none">
            <Flee/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Passes>
    <Fails name="stand and shoot">
      <Senses>
        <Selector>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="only run">
      <Senses>
        <Selector>
          <Flee/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="abort both">
      <Senses>
        <Selector>
          <When test="distance &lt; 100" aborts="both">
            <Flee/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="mauler">
    <Enemy name="Mauler" sprite="grunt" health="200" speed="1.1" radius="20" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses interval="3">
        <Selector>
          <When test="distance &lt; 16" aborts="lower">
            <Sequence name="Strike">
              <WindUp ticks="5" reach="44" lock="2"/>
              <Hit damage="25" push="1" ticks="4"/>
              <Wait ticks="16" _behaviour="attack"/>
            </Sequence>
          </When>
          <Track name="Chase"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
