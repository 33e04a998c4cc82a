<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="sabotage" title="The heist">
  <Brief>The plan: Slinger throws one pebble, and Sprout slips past to the flag while the keeper looks into it. The keeper has not
    read the plan, but you may change what two of its guards abort.</Brief>
  <Goal>Get Sprout to the flag.</Goal>
  <Hint>The pebble is over in a moment. Does the keeper so much as notice it?</Hint>
  <Hint>One guard should break in, and does not. Another breaks in, and should not.</Hint>
  <Hint>Make "Who threw that?" abort lower, and "Thief!" abort none.</Hint>
  <Moral>Aborts are attention: they decide what can interrupt what.</Moral>
  <Edits most="2" of="aborts"/>
  <Par nodes="12" seconds="9"/>

  <Arena>
    ##################
    #................#
    #....p...........#
    #..........k.....#
    #...............F#
    #.s..............#
    #................#
    ##################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="p" kind="slinger" ally="true"/>
  <Cast mark="k" kind="keeper" fixed="true"/>

  <Lose says="The keeper caught Sprout.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="The keeper is still wondering who threw that.">
    <AtFlag who="sprout"/>
  </Win>
  <Clock seconds="20" says="Time is up, and Sprout is not at the flag."/>

  <Mind id="keeper">
    <Enemy name="Keeper" sprite="sentry" health="5000" speed="0" radius="18" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
      <Key name="danger" type="bool"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <When name="Thief!" test="distance &lt; 140" aborts="lower">
            <Sequence>
              <WindUp ticks="12" shape="spot" reach="40" lock="0"/>
              <Hit damage="100"/>
            </Sequence>
          </When>
          <When name="Who threw that?" test="danger" aborts="none">
            <Sequence>
              <Call name="Shout" ticks="120"/>
              <LookAround ticks="330"/>
            </Sequence>
          </When>
          <When name="Stand guard" test="!danger" aborts="none">
            <Wait ticks="80" vary="30"/>
          </When>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <When name="Thief!" test="distance &lt; 140" aborts="none">
            <Sequence>
              <WindUp ticks="12" shape="spot" reach="40" lock="0"/>
              <Hit damage="100"/>
            </Sequence>
          </When>
          <When name="Who threw that?" test="danger" aborts="lower">
            <Sequence>
              <Call name="Shout" ticks="120"/>
              <LookAround ticks="330"/>
            </Sequence>
          </When>
          <When name="Stand guard" test="!danger" aborts="none">
            <Wait ticks="80" vary="30"/>
          </When>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="only deafen">
      <Senses>
        <Selector>
          <When name="Thief!" test="distance &lt; 140" aborts="none">
            <Sequence>
              <WindUp ticks="12" shape="spot" reach="40" lock="0"/>
              <Hit damage="100"/>
            </Sequence>
          </When>
          <When name="Who threw that?" test="danger" aborts="none">
            <Sequence>
              <Call name="Shout" ticks="120"/>
              <LookAround ticks="330"/>
            </Sequence>
          </When>
          <When name="Stand guard" test="!danger" aborts="none">
            <Wait ticks="80" vary="30"/>
          </When>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="only distract">
      <Senses>
        <Selector>
          <When name="Thief!" test="distance &lt; 140" aborts="lower">
            <Sequence>
              <WindUp ticks="12" shape="spot" reach="40" lock="0"/>
              <Hit damage="100"/>
            </Sequence>
          </When>
          <When name="Who threw that?" test="danger" aborts="lower">
            <Sequence>
              <Call name="Shout" ticks="120"/>
              <LookAround ticks="330"/>
            </Sequence>
          </When>
          <When name="Stand guard" test="!danger" aborts="none">
            <Wait ticks="80" vary="30"/>
          </When>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="distracted for a moment">
      <Senses>
        <Selector>
          <When name="Thief!" test="distance &lt; 140" aborts="none">
            <Sequence>
              <WindUp ticks="12" shape="spot" reach="40" lock="0"/>
              <Hit damage="100"/>
            </Sequence>
          </When>
          <When name="Who threw that?" test="danger" aborts="both">
            <Sequence>
              <Call name="Shout" ticks="120"/>
              <LookAround ticks="330"/>
            </Sequence>
          </When>
          <When name="Stand guard" test="!danger" aborts="none">
            <Wait ticks="80" vary="30"/>
          </When>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="1.8" radius="13" sight="900"/>
    <Tree>
      <Sequence>
        <Wait name="Lie low" ticks="150"/>
        <GoToFlag name="Slip past"/>
      </Sequence>
    </Tree>
  </Creature>

  <Creature id="slinger">
    <Enemy name="Slinger" sprite="slinger" health="60" speed="2.4" radius="13" sight="900"/>
    <Tree>
      <Sequence>
        <Wait name="Pick a pebble" ticks="140" vary="50"/>
        <WindUp ticks="2" shape="lane" reach="500" width="8" lock="0"/>
        <Shoot damage="1" speed="14"/>
        <Wait name="Whistle" ticks="3600"/>
      </Sequence>
    </Tree>
  </Creature>
</Trial>
