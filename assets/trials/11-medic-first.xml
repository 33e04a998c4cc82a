<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Medic first">
  <Brief>Two sprouts share this mind, which gives each foe a score and goes for the highest. So far that is the nearest: the
    bodyguard, whom the frail medic keeps mending.</Brief>
  <Goal>Beat the bodyguard and the medic.</Goal>
  <Hint>Look at the score of the PickBest. "it" is each foe in turn, and gap_to(it) is how far off that one is. The minus sign
    makes less count as more.</Hint>
  <Hint>What sets the medic apart? A score can also ask health_of(it), which is how much health a foe has left.</Hint>
  <Hint>Change the score to -health_of(it), to go for the weakest.</Hint>
  <Moral>Whom to hit is a decision too. One score, and a whole squad focuses its fire.</Moral>
  <Palette adds="PickBest Target"/>
  <Par nodes="6" seconds="11"/>

  <Arena>
    ##################
    #................#
    #................#
    #.s..............#
    #.......b......m.#
    #.s..............#
    #................#
    #................#
    ##################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="b" kind="bodyguard"/>
  <Cast mark="m" kind="medic"/>

  <Lose says="Both sprouts fell.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="With no medic, the bodyguard did not last.">
    <Gone who="bodyguard"/>
    <Gone who="medic"/>
  </Win>
  <Clock seconds="30" says="Time is up, and foes are still standing."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="foes" type="entity[]"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Sequence>
          <PickBest from="{foes}" into="{best}" score="-gap_to(it)"/>
          <Target/>
          <Chase/>
          <Attack/>
        </Sequence>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Sequence>
          <PickBest from="{foes}" into="{best}" score="-health_of(it)"/>
          <Target/>
          <Chase/>
          <Attack/>
        </Sequence>
      </Senses>
    </Solution>
    <Passes name="the furthest">
      <Senses>
        <Sequence>
          <PickBest from="{foes}" into="{best}" score="gap_to(it)"/>
          <Target/>
          <Chase/>
          <Attack/>
        </Sequence>
      </Senses>
    </Passes>
    <Fails name="rush in">
      <Senses>
        <Sequence>
          <Chase/>
          <Attack/>
        </Sequence>
      </Senses>
    </Fails>
    <Fails name="the strongest">
      <Senses>
        <Sequence>
          <PickBest from="{foes}" into="{best}" score="health_of(it)"/>
          <Target/>
          <Chase/>
          <Attack/>
        </Sequence>
      </Senses>
    </Fails>
    <Fails name="whirl">
      <Senses>
        <Sequence>
          <Chase/>
          <HyperAttack/>
        </Sequence>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="bodyguard">
    <Enemy name="Bodyguard" sprite="charger" health="220" speed="1.4" radius="18" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses interval="3">
        <Selector>
          <When test="distance &lt; 20" aborts="lower">
            <Sequence name="Strike">
              <WindUp ticks="24" reach="40" lock="2"/>
              <Hit damage="9" push="1" ticks="4"/>
              <Wait ticks="24" _behaviour="attack"/>
            </Sequence>
          </When>
          <Track name="Chase"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>

  <Creature id="medic">
    <Enemy name="Medic" sprite="healer" health="40" speed="0" radius="13" sight="900"/>
    <Blackboard>
      <Key name="friends" type="entity[]"/>
      <Key name="patient" type="entity"/>
    </Blackboard>
    <Tree>
      <Senses interval="10">
        <Selector>
          <Sequence name="Tend">
            <PickBest from="{friends}" into="{patient}" where="wounds_of(it) &gt; 0"/>
            <Mend amount="90" range="900" ticks="40"/>
          </Sequence>
          <Wait name="Roll bandages" ticks="10"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
