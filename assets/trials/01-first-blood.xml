<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="First blood" lesson="edit">
  <Brief>This is Sprout. It does what its tree says, over and over, and its tree says nothing yet.</Brief>
  <Goal>Knock down both sleeping grunts.</Goal>
  <Hint>Add a node from the palette, and press Run to see what it does.</Hint>
  <Hint>Attack strikes from where Sprout stands. It has to get near first.</Hint>
  <Hint>A Sequence runs its nodes in order: Chase, and then Attack.</Hint>
  <Moral>A Sequence does its nodes in order. When the tree ends, it starts again.</Moral>
  <Palette adds="Sequence Chase Attack Wait"/>
  <Par nodes="3" seconds="5.5"/>

  <Arena>
    ##############
    #............#
    #.........g..#
    #............#
    #.s..........#
    #............#
    #........g...#
    ##############
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="g" kind="sleeper"/>

  <Win says="Both grunts are down.">
    <Gone who="sleeper"/>
  </Win>
  <Clock seconds="20" says="Time is up, and a grunt is still snoring."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Starter>
      <Sequence>
        <Wait name="Do nothing"/>
      </Sequence>
    </Starter>
    <Solution>
      <Sequence>
        <Chase/>
        <Attack/>
      </Sequence>
    </Solution>
    <Fails name="swing at the air">
      <Attack/>
    </Fails>
    <Fails name="only stare">
      <Chase/>
    </Fails>
  </Mind>

  <Creature id="sleeper">
    <Enemy name="Sleeper" sprite="grunt" health="36" speed="0"/>
    <Tree>
      <Wait name="Snore" ticks="600"/>
    </Tree>
  </Creature>
</Trial>
