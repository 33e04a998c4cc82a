<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Old Thorn">
  <Brief>This is the real Old Thorn, with every trick and all its health, and it has sent for its doctors. No one idea will be
    enough.</Brief>
  <Goal>Beat Old Thorn.</Goal>
  <Hint>Start by dodging and jabbing. When that gets nowhere, watch Old Thorn's health.</Hint>
  <Hint>Sprout must stay alive, and it must choose whom to hit. You have written both: which comes first?</Hint>
  <Hint>First a When on danger that aborts lower, over Dodge. After it, a Sequence of a PickBest from foes with the score
    -health_of(it), Target, Chase and Attack.</Hint>
  <Moral>A good mind is a few small ideas in the right order. Take this one with you into Play.</Moral>
  <Par nodes="9" seconds="65"/>

  <Arena>
    ####################
    #.d..............e.#
    #..................#
    #....#........#....#
    #..................#
    #.s.............b..#
    #..................#
    #....#........#....#
    #..................#
    #........f.........#
    ####################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="b" kind="boss"/>
  <Cast mark="d" kind="doctor" after="5"/>
  <Cast mark="e" kind="doctor" after="14"/>
  <Cast mark="f" kind="doctor" after="23"/>

  <Lose says="Old Thorn won.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="Old Thorn has fallen.">
    <Gone who="boss"/>
  </Win>
  <Clock seconds="100" says="Time is up, and Old Thorn still stands."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="200" speed="3.2" radius="12" power="3" sight="900"/>
    <Blackboard>
      <Key name="danger" type="bool"/>
      <Key name="foe_open" type="bool"/>
      <Key name="in_reach" type="bool"/>
      <Key name="distance" type="int"/>
      <Key name="foes_near" type="int"/>
      <Key name="health" type="int"/>
      <Key name="foes" type="entity[]"/>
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
            <PickBest from="{foes}" into="{best}" score="-health_of(it)"/>
            <Target/>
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
    <Fails name="what beat the brute">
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
    </Fails>
    <Fails name="dodge, and hit the nearest">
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
    <Fails name="what beat the medic">
      <Senses>
        <Selector>
          <Sequence name="Fight">
            <PickBest from="{foes}" into="{best}" score="-health_of(it)"/>
            <Target/>
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="doctor">
    <Enemy name="Doctor" sprite="healer" health="40" speed="0" radius="13" sight="900"/>
    <Blackboard>
      <Key name="friends" type="entity[]"/>
      <Key name="patient" type="entity"/>
    </Blackboard>
    <Tree>
      <Senses interval="10">
        <Selector>
          <Sequence name="Tend">
            <PickBest from="{friends}" into="{patient}" where="wounds_of(it) &gt; 0" score="health_of(it)"/>
            <Mend amount="50" range="900" ticks="60"/>
          </Sequence>
          <Wait name="Roll bandages" ticks="10"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
