<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="mend" title="The cold trail">
  <Brief>"The watchman followed a prowler round the hedge and dealt with him. That was in March. He is still there, turning in
    circles."</Brief>
  <Goal>Make him hunt the prowler down, and then go back to the flag and stay there.</Goal>
  <Hint>Which branch runs once the prowler is gone, and which key lets it in?</Hint>
  <Hint>foe_at is where a foe was last seen. Senses writes it, and nothing ever clears it.</Hint>
  <Hint>End the Search sequence with an UnsetBlackboard of foe_at.</Hint>
  <Moral>A key is a memory, and stays true until something forgets it.</Moral>
  <Palette adds="MoveTo LookAround UnsetBlackboard"/>
  <Par nodes="14" seconds="12"/>

  <Arena>
    ##################
    #.......#........#
    #.......#........#
    #.......#..1.....#
    #.......#........#
    #.......#........#
    #.F.w..p.........#
    #................#
    ##################
  </Arena>
  <Cast mark="w" kind="watchman" fixed="true"/>
  <Cast mark="p" kind="prowler" ally="true" fixed="true"/>

  <Win says="The prowler is gone, and the watchman is back at his post.">
    <Gone who="prowler"/>
    <AtFlag who="watchman"/>
    <Ran who="watchman" node="GoToFlag" than="MoveTo"/>
  </Win>
  <Clock seconds="22" says="Time is up. The prowler must be gone, and the watchman must stay at the flag."/>

  <Mind id="watchman">
    <Enemy name="Watchman" sprite="grunt" health="70" speed="1.7" power="3" sight="400"/>
    <Blackboard>
      <Key name="sees_foe" type="bool"/>
      <Key name="foe_at" type="vector"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <When name="Fight" test="sees_foe" aborts="both">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <When name="Search" test="isset(foe_at)">
            <Sequence>
              <MoveTo to="{foe_at}"/>
              <LookAround/>
            </Sequence>
          </When>
          <Sequence name="Post">
            <GoToFlag/>
            <Wait/>
          </Sequence>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <When name="Fight" test="sees_foe" aborts="both">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <When name="Search" test="isset(foe_at)">
            <Sequence>
              <MoveTo to="{foe_at}"/>
              <LookAround/>
              <UnsetBlackboard key="foe_at"/>
            </Sequence>
          </When>
          <Sequence name="Post">
            <GoToFlag/>
            <Wait/>
          </Sequence>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="delete Search">
      <Senses>
        <Selector>
          <When name="Fight" test="sees_foe" aborts="both">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Sequence name="Post">
            <GoToFlag/>
            <Wait/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="post first">
      <Senses>
        <Selector>
          <When name="Fight" test="sees_foe" aborts="both">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <Sequence name="Post">
            <GoToFlag/>
            <Wait/>
          </Sequence>
          <When name="Search" test="isset(foe_at)">
            <Sequence>
              <MoveTo to="{foe_at}"/>
              <LookAround/>
            </Sequence>
          </When>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="go home, but never forget">
      <Senses>
        <Selector>
          <When name="Fight" test="sees_foe" aborts="both">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <When name="Search" test="isset(foe_at)">
            <Sequence>
              <MoveTo to="{foe_at}"/>
              <LookAround/>
              <GoToFlag/>
              <Wait/>
            </Sequence>
          </When>
        </Selector>
      </Senses>
    </Fails>
    <Passes name="forget on arriving">
      <Senses>
        <Selector>
          <When name="Fight" test="sees_foe" aborts="both">
            <Sequence>
              <Chase/>
              <Attack/>
            </Sequence>
          </When>
          <When name="Search" test="isset(foe_at)">
            <Sequence>
              <MoveTo to="{foe_at}"/>
              <UnsetBlackboard key="foe_at"/>
            </Sequence>
          </When>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Passes>
  </Mind>

  <Creature id="prowler">
    <Enemy name="Prowler" sprite="sprout" health="25" speed="3.4" radius="13"/>
    <Tree>
      <Sequence>
        <Wait name="Freeze" ticks="20" vary="15"/>
        <Patrol name="Slip away" pace="1"/>
        <Wait name="Hide" ticks="3600"/>
      </Sequence>
    </Tree>
  </Creature>
</Trial>
