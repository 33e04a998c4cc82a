<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="mend" title="The friendly bouncer">
  <Brief>This time you mend an enemy. Its owner writes: "My bouncer runs right up to the burglar, and then just gazes at
    him."</Brief>
  <Goal>Make the bouncer bring the burglar down.</Goal>
  <Hint>Run it, and watch which branch is lit while the two stand nose to nose.</Hint>
  <Hint>The tests of both branches are true then. A Selector takes the first that will run, and never looks at the rest.</Hint>
  <Hint>Move Bite in front of Follow.</Hint>
  <Moral>Put the special case before the general one, or it never gets its turn.</Moral>
  <Palette adds="Senses When"/>
  <Par nodes="7" seconds="6"/>

  <Arena>
    ################
    #..............#
    #..##......##..#
    #..............#
    #.g.........b..#
    #..............#
    #..##......##..#
    #..............#
    ################
  </Arena>
  <Cast mark="g" kind="bouncer"/>
  <Cast mark="b" kind="burglar" ally="true"/>

  <Win says="The bouncer has bitten at last.">
    <Gone who="burglar"/>
  </Win>
  <Clock seconds="15" says="Time is up, and the burglar is still here."/>

  <Mind id="bouncer">
    <Enemy name="Bouncer" sprite="grunt" health="70" speed="2.2" power="2" sight="900"/>
    <Blackboard>
      <Key name="sees_foe" type="bool"/>
      <Key name="in_reach" type="bool"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <When name="Follow" test="sees_foe">
            <Chase/>
          </When>
          <When name="Bite" test="in_reach">
            <Attack/>
          </When>
          <Wait name="Rest"/>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <When name="Bite" test="in_reach">
            <Attack/>
          </When>
          <When name="Follow" test="sees_foe">
            <Chase/>
          </When>
          <Wait name="Rest"/>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="delete Follow">
      <Senses>
        <Selector>
          <When name="Bite" test="in_reach">
            <Attack/>
          </When>
          <Wait/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="delete Bite">
      <Senses>
        <Selector>
          <When name="Follow" test="sees_foe">
            <Chase/>
          </When>
          <Wait/>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="burglar">
    <Enemy name="Burglar" sprite="sprout" health="40" speed="0.6" radius="13"/>
    <Tree>
      <Sequence>
        <Wait name="Fill pockets" ticks="150" vary="60"/>
        <Wander range="60"/>
      </Sequence>
    </Tree>
  </Creature>
</Trial>
