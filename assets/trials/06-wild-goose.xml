<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="mend" title="Wild goose chase">
  <Brief>"The dog saw a hare on Tuesday, and we have not seen the dog since. Anyone can walk up to the flag."</Brief>
  <Goal>Make the dog stop the thief before he reaches the flag.</Goal>
  <Hint>Watch sees_foe while the dog runs after the hare. Is it still true?</Hint>
  <Hint>"Give chase" breaks in when its test turns true. Nothing stops it when the test turns false.</Hint>
  <Hint>Set the aborts of "Give chase" to both.</Hint>
  <Moral>A When that aborts self keeps its branch honest: when the reason goes, so does the branch.</Moral>
  <Par nodes="9" seconds="11"/>

  <Arena>
    ####################
    #.......t#.........#
    #........#.........#
    #........#..#####..#
    #........#..#1.....#
    #.Fd...h.#..#......#
    #........#..########
    #........#.........#
    #..................#
    #..................#
    ####################
  </Arena>
  <Cast mark="d" kind="dog" fixed="true"/>
  <Cast mark="h" kind="hare" ally="true" fixed="true"/>
  <Cast mark="t" kind="thief" ally="true" after="6"/>

  <Lose says="The thief strolled up to the flag.">
    <AtFlag who="thief"/>
  </Lose>
  <Win says="The dog was there, and the thief regrets it.">
    <Gone who="thief"/>
  </Win>
  <Clock seconds="25" says="Time is up."/>

  <Mind id="dog">
    <Enemy name="Dog" sprite="grunt" health="70" speed="1.7" power="3" sight="190"/>
    <Blackboard>
      <Key name="sees_foe" type="bool"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <When name="Give chase" test="sees_foe" aborts="lower">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Sequence name="Sit">
            <GoToFlag/>
            <Wait/>
          </Sequence>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <When name="Give chase" test="sees_foe" aborts="both">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Sequence name="Sit">
            <GoToFlag/>
            <Wait/>
          </Sequence>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="delete the chase">
      <Senses>
        <Selector>
          <Sequence>
            <GoToFlag/>
            <Wait/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="never abort">
      <Senses>
        <Selector>
          <When name="Give chase" test="sees_foe" aborts="none">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Sequence name="Sit">
            <GoToFlag/>
            <Wait/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="hare">
    <Enemy name="Hare" sprite="slinger" health="5000" speed="3.6" radius="11"/>
    <Tree>
      <Sequence>
        <Wait name="Thumb its nose" ticks="20" vary="10"/>
        <Patrol name="Bolt" pace="1"/>
        <Wait name="Lie low" ticks="3600"/>
      </Sequence>
    </Tree>
  </Creature>

  <Creature id="thief">
    <Enemy name="Thief" sprite="sprout" health="20" speed="3" radius="13"/>
    <Tree>
      <Sequence>
        <MoveTo name="Tiptoe" to="220;130" pace="0.3" within="0"/>
        <Wait name="Listen for the dog" ticks="150"/>
        <GoToFlag name="Dash"/>
      </Sequence>
    </Tree>
  </Creature>
</Trial>
