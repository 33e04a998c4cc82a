<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="From shadow to shadow" lesson="place">
  <Brief>This Eye never looks away, and blasts whoever stays in its sight for two seconds. It cannot see through hedges. Sprout
    has got as far as listing the spots that it could run to.</Brief>
  <Goal>Reach the flag in one piece.</Goal>
  <Hint>The straight way is too long in the open. A PickBest can choose one of the spots, and MoveTo walks to it.</Hint>
  <Hint>sees(a, b) says whether no hedge stands between two places, and distance(a, b) how far apart they are. The keys "eye" and
    "flag" are places, and so is "it".</Hint>
  <Hint>PickBest from spots, where !sees(it, eye), with the score -distance(it, flag). Then MoveTo, to the key best.</Hint>
  <Moral>To choose a place: list some, throw out the bad ones, and score the rest.</Moral>
  <Palette adds="FindSpots"/>
  <Par nodes="5" seconds="6"/>

  <Arena>
    ####################
    #........e.........#
    #..................#
    #.##............##.#
    #s................F#
    #...###..##..###...#
    #..................#
    #..................#
    ####################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="e" kind="eye" fixed="true"/>

  <Lose says="The Eye had Sprout in sight for too long.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="Sprout is at the flag, and never was a good target.">
    <AtFlag who="sprout"/>
  </Win>
  <Clock seconds="25" says="Time is up, and Sprout is not at the flag."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="spots" type="vector[]"/>
      <Key name="eye" type="vector" default="380;60"/>
      <Key name="flag" type="vector" default="740;180"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Sequence>
          <FindSpots radius="200" rings="4" count="24"/>
        </Sequence>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Sequence>
          <FindSpots radius="200" rings="4" count="24"/>
          <PickBest from="{spots}" into="{best}" where="!sees(it, eye)" score="-distance(it, flag)"/>
          <MoveTo to="{best}"/>
        </Sequence>
      </Senses>
    </Solution>
    <Passes name="look further">
      <Senses>
        <Sequence>
          <FindSpots radius="260" rings="5"/>
          <PickBest from="{spots}" into="{best}" where="!sees(it, eye)" score="-distance(it, flag)"/>
          <MoveTo to="{best}"/>
        </Sequence>
      </Senses>
    </Passes>
    <Fails name="rush in">
      <Senses>
        <Sequence>
          <GoToFlag/>
        </Sequence>
      </Senses>
    </Fails>
    <Fails name="forget to hide">
      <Senses>
        <Sequence>
          <FindSpots radius="200" rings="4" count="24"/>
          <PickBest from="{spots}" into="{best}" score="-distance(it, flag)"/>
          <MoveTo to="{best}"/>
        </Sequence>
      </Senses>
    </Fails>
    <Fails name="only hide">
      <Senses>
        <Sequence>
          <FindSpots radius="200" rings="4" count="24"/>
          <PickBest from="{spots}" into="{best}" where="!sees(it, eye)"/>
          <MoveTo to="{best}"/>
        </Sequence>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="eye">
    <Enemy name="The Eye" sprite="sentry" health="5000" speed="0" radius="17" sight="900"/>
    <Blackboard>
      <Key name="sees_foe" type="bool"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Selector>
          <When name="Blast" test="sees_foe" aborts="both" _behaviour="hyper-attack">
            <Sequence>
              <WindUp shape="spot" reach="30" ticks="120" lock="0"/>
              <Hit damage="100"/>
            </Sequence>
          </When>
          <Wait name="Glower"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
