<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="mend" title="The stuck record">
  <Brief>"The wolf should howl, and then hunt. It howls, takes one step, and howls again. It is a very long night."</Brief>
  <Goal>Make the wolf howl, and then bring down its prey.</Goal>
  <Hint>Step through the moment when the howl ends. What runs in that tick, and what in the next?</Hint>
  <Hint>A ReactiveSequence starts from its first child in every tick. That suits a test, but not a howl that takes time.</Hint>
  <Hint>Keep the test in the ReactiveSequence, and put Howl, Chase and Attack in a plain Sequence after it.</Hint>
  <Moral>A reactive node starts over in every tick. That suits tests. Steps that take time belong in a plain Sequence.</Moral>
  <Palette adds="ReactiveSequence ScriptCondition"/>
  <Par nodes="7" seconds="5"/>

  <Arena>
    ##################
    #................#
    #.w..............#
    #..........#.....#
    #................#
    #................#
    #.....#.......p..#
    #................#
    ##################
  </Arena>
  <Cast mark="w" kind="wolf"/>
  <Cast mark="p" kind="lamb" ally="true"/>

  <Win says="One howl, one hunt, and some sleep for everyone.">
    <Gone who="lamb"/>
    <Ran who="wolf" node="Call"/>
  </Win>
  <Clock seconds="15" says="Time is up. The wolf must howl, and its prey must fall."/>

  <Mind id="wolf">
    <Enemy name="Wolf" sprite="hunter" health="60" speed="2.5" radius="14" power="4" sight="900"/>
    <Blackboard>
      <Key name="health" type="int"/>
    </Blackboard>
    <Starter>
      <Senses>
        <ReactiveSequence>
          <ScriptCondition name="Fit to hunt" code="health &gt; 20"/>
          <Call name="Howl"/>
          <Chase/>
          <Attack/>
        </ReactiveSequence>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <ReactiveSequence>
          <ScriptCondition name="Fit to hunt" code="health &gt; 20"/>
          <Sequence>
            <Call name="Howl"/>
            <Chase/>
            <Attack/>
          </Sequence>
        </ReactiveSequence>
      </Senses>
    </Solution>
    <Fails name="delete the howl">
      <Senses>
        <ReactiveSequence>
          <ScriptCondition code="health &gt; 20"/>
          <Chase/>
          <Attack/>
        </ReactiveSequence>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="lamb">
    <Enemy name="Prey" sprite="sprout" health="25" speed="0.5" radius="13"/>
    <Tree>
      <Sequence>
        <Wait name="Graze" ticks="150" vary="60"/>
        <Wander range="50"/>
      </Sequence>
    </Tree>
  </Creature>
</Trial>
