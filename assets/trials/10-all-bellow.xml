<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="mend" title="All bellow" lesson="decorators">
  <Brief>"The bull should bellow and charge, and then just gore for a few seconds. It bellows before everything. The neighbours
    have written."</Brief>
  <Goal>Fell the scarecrow, with one bellow to each charge.</Goal>
  <Hint>Watch the Charge branch the second time round. How far does it get?</Hint>
  <Hint>A Cooldown blocks only what is under it. By then, the bellow is already out.</Hint>
  <Hint>Take the Cooldown off HyperAttack, and put one of 5 seconds on the whole Charge sequence.</Hint>
  <Moral>A Cooldown, like a When, covers only what is under it. Wrap the whole move, and not its last step.</Moral>
  <Palette adds="Cooldown Call"/>
  <Par nodes="8" seconds="13"/>

  <Arena>
    ####################
    #..................#
    #..................#
    #..................#
    #..b.....s.........#
    #..................#
    #..................#
    #..................#
    ####################
  </Arena>
  <Cast mark="b" kind="bull"/>
  <Cast mark="s" kind="scarecrow" ally="true"/>

  <Lose says="It bellowed, and did not charge.">
    <Ran who="bull" node="Call" than="HyperAttack" least="2"/>
  </Lose>
  <Lose says="It charged with no bellow to warn of it.">
    <Ran who="bull" node="HyperAttack" than="Call"/>
  </Lose>
  <Lose says="It charged again with no rest.">
    <Ran who="bull" node="HyperAttack" least="2"/>
    <Before seconds="5.5"/>
  </Lose>
  <Win says="One bellow, one charge. The neighbours are content.">
    <Gone who="scarecrow"/>
    <Ran who="bull" node="HyperAttack" least="2"/>
  </Win>
  <Clock seconds="25" says="Time is up. The scarecrow must fall, and to no fewer than two charges."/>

  <Mind id="bull">
    <Enemy name="Bull" sprite="charger" health="130" speed="1.8" radius="18" sight="900"/>
    <Starter>
      <Selector>
        <Sequence name="Charge">
          <Call name="Bellow"/>
          <Cooldown seconds="5">
            <HyperAttack/>
          </Cooldown>
        </Sequence>
        <Sequence name="Gore">
          <Chase/>
          <Attack/>
        </Sequence>
      </Selector>
    </Starter>
    <Solution>
      <Selector>
        <Cooldown seconds="5">
          <Sequence name="Charge">
            <Call name="Bellow"/>
            <HyperAttack/>
          </Sequence>
        </Cooldown>
        <Sequence name="Gore">
          <Chase/>
          <Attack/>
        </Sequence>
      </Selector>
    </Solution>
    <Fails name="delete Charge">
      <Sequence name="Gore">
        <Chase/>
        <Attack/>
      </Sequence>
    </Fails>
    <Fails name="delete the bellow">
      <Selector>
        <Cooldown seconds="5">
          <HyperAttack/>
        </Cooldown>
        <Sequence name="Gore">
          <Chase/>
          <Attack/>
        </Sequence>
      </Selector>
    </Fails>
    <Fails name="delete the cooldown">
      <Selector>
        <Sequence>
          <Call/>
          <HyperAttack/>
        </Sequence>
        <Sequence name="Gore">
          <Chase/>
          <Attack/>
        </Sequence>
      </Selector>
    </Fails>
  </Mind>

  <Creature id="scarecrow">
    <Enemy name="Scarecrow" sprite="sprout" health="100" speed="0" radius="20"/>
    <Tree>
      <Wait name="Stand there" ticks="600"/>
    </Tree>
  </Creature>
</Trial>
