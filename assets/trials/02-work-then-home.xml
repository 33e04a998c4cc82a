<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="Work, then home" lesson="sequence">
  <Brief>Three grubs are in the lettuce. Sprout may go home to its flag when they are gone, and no sooner. A node such as Sequence
    can hold others, and can go inside another.</Brief>
  <Goal>Clear out the grubs, then stand at the flag.</Goal>
  <Hint>A Sequence does all its nodes every time round. Should Sprout walk home after every jab?</Hint>
  <Hint>Chase fails when no foe is left. A Selector tries its next branch only when the one before has failed.</Hint>
  <Hint>Give the Selector two branches: a Sequence of Chase and Attack, and after that GoToFlag.</Hint>
  <Moral>A Selector is a list of priorities: do this if you can, or else that.</Moral>
  <Palette adds="Selector GoToFlag"/>
  <Par nodes="5" seconds="13"/>

  <Arena>
    ##################
    #................#
    #.F....##.....g..#
    #......##........#
    #.s.........g....#
    #......##........#
    #......##.....g..#
    #................#
    ##################
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="g" kind="grub"/>

  <Win says="The lettuce is safe, and Sprout is home.">
    <Gone who="grub"/>
    <AtFlag who="sprout"/>
  </Win>
  <Clock seconds="22" says="Time is up. Sprout must be at the flag, with every grub gone."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Starter>
      <Selector>
        <Wait name="Do nothing"/>
      </Selector>
    </Starter>
    <Solution>
      <Selector>
        <Sequence name="Fight">
          <Chase/>
          <Attack/>
        </Sequence>
        <GoToFlag/>
      </Selector>
    </Solution>
    <Fails name="home after every jab">
      <Sequence>
        <Chase/>
        <Attack/>
        <GoToFlag/>
      </Sequence>
    </Fails>
    <Fails name="home first">
      <Selector>
        <GoToFlag/>
        <Sequence name="Fight">
          <Chase/>
          <Attack/>
        </Sequence>
      </Selector>
    </Fails>
    <Fails name="no sequence">
      <Selector>
        <Chase/>
        <Attack/>
        <GoToFlag/>
      </Selector>
    </Fails>
  </Mind>

  <Creature id="grub">
    <Enemy name="Grub" sprite="toad" health="36" speed="0.8" radius="13"/>
    <Tree>
      <Sequence>
        <Wait name="Munch" ticks="90" vary="40"/>
        <Wander range="60"/>
      </Sequence>
    </Tree>
  </Creature>
</Trial>
