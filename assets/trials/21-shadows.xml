<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="From shadow to shadow" lesson="place">
  <Brief>This Eye never looks away, and blasts whoever stays in its sight for two seconds. It cannot see through hedges.</Brief>
  <Goal>Reach the flag in one piece.</Goal>
  <Hint>The straight way is too long in the open. FindSpots lists the places round Sprout, for a PickBest to choose from, and
    MoveTo walks to one.</Hint>
  <Hint>Keep only the hidden spots: where !sees(it, eye). Of those, take the nearest to the flag: score -distance(it,
    flag).</Hint>
  <Hint>If Sprout gets stuck behind a hedge, the next shadow is out of its range. Give FindSpots a radius of 160 and 3
    rings.</Hint>
  <Moral>To choose a place: list some, throw out the bad ones, and score the rest.</Moral>
  <Palette adds="FindSpots"/>
  <Par nodes="5" seconds="8"/>

  <Arena>
    ####################
    #........e.........#
    #..................#
    #..................#
    #s#..............#F#
    #..##..........##..#
    #......##..##......#
    #..................#
    #..................#
    ####################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true" fixed="true"/>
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
      <Key name="spot" type="vector"/>
      <Key name="eye" type="vector" default="380;60"/>
      <Key name="flag" type="vector" default="740;180"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Sequence>
          <Wait name="Do nothing"/>
        </Sequence>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Sequence>
          <FindSpots radius="160" rings="3"/>
          <PickBest from="{spots}" into="{spot}" where="!sees(it, eye)" score="-distance(it, flag)"/>
          <MoveTo to="{spot}" within="0"/>
        </Sequence>
      </Senses>
    </Solution>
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
          <FindSpots/>
          <PickBest from="{spots}" into="{spot}" score="-distance(it, flag)"/>
          <MoveTo to="{spot}" within="0"/>
        </Sequence>
      </Senses>
    </Fails>
    <Fails name="only hide">
      <Senses>
        <Sequence>
          <FindSpots/>
          <PickBest from="{spots}" into="{spot}" where="!sees(it, eye)"/>
          <MoveTo to="{spot}" within="0"/>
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
