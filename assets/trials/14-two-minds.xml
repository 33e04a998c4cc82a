<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="mend" title="In two minds" lesson="machine">
  <Brief>"When he is hurt he goes back to the nurse, which is right. But now he just jitters at her door: out, in, out,
    in."</Brief>
  <Goal>Make him beat the slinger, and live.</Goal>
  <Hint>Watch his health while he jitters. At what value does he leave the nurse, and at what value does he turn back?</Hint>
  <Hint>One line decides both. He needs to go back at 40, and then stay until he is well.</Hint>
  <Hint>Let Recover abort only lower, and put its Sequence under a LoopWhile that tests health &lt; 100.</Hint>
  <Moral>Two branches flicker when one line parts them. Go in at one level, and come out at another.</Moral>
  <Palette adds="LoopWhile"/>
  <Par nodes="10" seconds="31"/>

  <Arena>
    #############
    #...........#
    #...........#
    #nF.g....t..#
    #...........#
    #...........#
    #############
  </Arena>
  <Cast mark="g" kind="soldier"/>
  <Cast mark="n" kind="nurse" fixed="true"/>
  <Cast mark="t" kind="turret" ally="true"/>

  <Lose says="He fell.">
    <Gone who="soldier"/>
  </Lose>
  <Win says="Rested and sure of himself, he finished the job.">
    <Gone who="turret"/>
  </Win>
  <Clock seconds="45" says="Time is up, and the slinger is still there."/>

  <Mind id="soldier">
    <Enemy name="Soldier" sprite="grunt" health="100" speed="2" power="3" sight="900"/>
    <Blackboard>
      <Key name="health" type="int"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <When name="Recover" test="health &lt; 40" aborts="both">
            <Sequence>
              <GoToFlag/>
              <Wait ticks="20"/>
            </Sequence>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <When name="Recover" test="health &lt; 40" aborts="lower">
            <LoopWhile test="health &lt; 100">
              <Sequence>
                <GoToFlag/>
                <Wait ticks="20"/>
              </Sequence>
            </LoopWhile>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="delete Recover">
      <Senses>
        <Selector>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="a higher line">
      <Senses>
        <Selector>
          <When test="health &lt; 90" aborts="both">
            <Sequence>
              <GoToFlag/>
              <Wait ticks="20"/>
            </Sequence>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="a lower line">
      <Senses>
        <Selector>
          <When test="health &lt; 20" aborts="both">
            <Sequence>
              <GoToFlag/>
              <Wait ticks="20"/>
            </Sequence>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="nurse">
    <Enemy name="Nurse" sprite="healer" health="5000" speed="0" radius="15" sight="900"/>
    <Blackboard>
      <Key name="friends" type="entity[]"/>
      <Key name="patient" type="entity"/>
    </Blackboard>
    <Tree>
      <Senses interval="10">
        <Selector>
          <Sequence name="Tend">
            <PickBest from="{friends}" into="{patient}" where="wounds_of(it) &gt; 0"/>
            <Mend amount="8" range="95" ticks="10"/>
          </Sequence>
          <Wait name="Roll bandages" ticks="2"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>

  <Creature id="turret">
    <Enemy name="Slinger" sprite="slinger" health="235" speed="0" radius="20" sight="900"/>
    <Blackboard>
      <Key name="foes" type="entity[]"/>
      <Key name="prey" type="entity"/>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Sequence>
          <PickBest from="{foes}" into="{prey}" where="body_of(it) == 'grunt' &amp;&amp; gap_to(it) &lt; 190"/>
          <Target who="{prey}"/>
          <WindUp ticks="14" shape="lane" reach="300" width="8" lock="0"/>
          <Shoot damage="6" speed="12" ticks="22"/>
        </Sequence>
      </Senses>
    </Tree>
  </Creature>
</Trial>
