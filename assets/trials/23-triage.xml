<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Triage" lesson="scores">
  <Brief>You are the medic, and the only one who can hurt the gnawer. Mostly it just nibbles your friend. Now and then it goes
    into a frenzy. There are no guards in this palette.</Brief>
  <Goal>Beat the gnawer, and keep your friend alive.</Goal>
  <Hint>Healing every nibble leaves no time to fight, and taking turns is too slow in a frenzy. How much a thing matters has to
    decide.</Hint>
  <Hint>A Utility runs the child with the highest score. A score can be a plain number, or worked out from keys such as
    friend_health.</Hint>
  <Hint>Under a Utility: Heal with the score 100 - friend_health, and a Sequence of Chase and Attack with the score 25.</Hint>
  <Moral>Priorities say which need comes first. Scores say how much.</Moral>
  <Palette adds="Utility Heal" without="Selector When LoopWhile ScriptCondition ReactiveSequence"/>
  <Par nodes="6" seconds="30"/>

  <Arena>
    #############
    #...........#
    #...........#
    #.m...f.g...#
    #...........#
    #...........#
    #############
  </Arena>
  <Cast mark="m" kind="medic" ally="true"/>
  <Cast mark="f" kind="friend" ally="true" ward="true" fixed="true"/>
  <Cast mark="g" kind="gnawer" fixed="true"/>

  <Lose says="Your friend fell.">
    <Gone who="friend"/>
  </Lose>
  <Win says="The gnawer is down, and your friend is in one piece.">
    <Gone who="gnawer"/>
  </Win>
  <Clock seconds="45" says="Time is up, and the gnawer still stands."/>

  <Mind id="medic">
    <Enemy name="Medic" sprite="healer" health="100" speed="2.2" radius="13" power="4" sight="900"/>
    <Blackboard>
      <Key name="friend_health" type="int"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Wait name="Do nothing"/>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Utility>
          <Heal _score="100 - friend_health"/>
          <Sequence name="Fight" _score="25">
            <Chase/>
            <Attack/>
          </Sequence>
        </Utility>
      </Senses>
    </Solution>
    <Passes name="heal sooner">
      <Senses>
        <Utility>
          <Heal _score="100 - friend_health"/>
          <Sequence name="Fight" _score="15">
            <Chase/>
            <Attack/>
          </Sequence>
        </Utility>
      </Senses>
    </Passes>
    <Passes name="heal later">
      <Senses>
        <Utility>
          <Heal _score="100 - friend_health"/>
          <Sequence name="Fight" _score="40">
            <Chase/>
            <Attack/>
          </Sequence>
        </Utility>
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
    <Fails name="heal every nibble">
      <Senses>
        <Utility>
          <Heal _score="2"/>
          <Sequence name="Fight" _score="1">
            <Chase/>
            <Attack/>
          </Sequence>
        </Utility>
      </Senses>
    </Fails>
    <Fails name="each in turn">
      <Senses>
        <Sequence>
          <Chase/>
          <Attack/>
          <Heal/>
        </Sequence>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="friend">
    <Enemy name="Friend" sprite="sprout" health="100" speed="0" radius="16"/>
    <Tree>
      <Wait name="Be brave" ticks="600"/>
    </Tree>
  </Creature>

  <Creature id="gnawer">
    <Enemy name="Gnawer" sprite="toad" health="285" speed="1.5" radius="20" sight="900"/>
    <Blackboard>
      <Key name="foes" type="entity[]"/>
      <Key name="prey" type="entity"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Sequence>
          <PickBest from="{foes}" into="{prey}" where="body_of(it) == 'sprout'"/>
          <Target who="{prey}"/>
          <Repeat name="Nibble" num_cycles="5">
            <Sequence>
              <WindUp ticks="20" shape="spot" reach="6" lock="0"/>
              <Hit damage="1" push="0" ticks="36"/>
            </Sequence>
          </Repeat>
          <Repeat name="Frenzy" num_cycles="30" _behaviour="hyper-attack">
            <Sequence>
              <WindUp ticks="12" shape="spot" reach="6" lock="0"/>
              <Hit damage="6" push="0" ticks="10"/>
            </Sequence>
          </Repeat>
          <Repeat name="Nibble" num_cycles="14">
            <Sequence>
              <WindUp ticks="20" shape="spot" reach="6" lock="0"/>
              <Hit damage="1" push="0" ticks="36"/>
            </Sequence>
          </Repeat>
        </Sequence>
      </Senses>
    </Tree>
  </Creature>
</Trial>
