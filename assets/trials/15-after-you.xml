<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="mend" title="After you">
  <Brief>"The pack takes turns to bite, through the shared key striker. It goes well until the prey hits back. Then they circle
    politely for ever."</Brief>
  <Goal>Make the pack bring down its prey, one bite at a time.</Goal>
  <Hint>While they circle, look at striker. Who holds it, and what is that one doing?</Hint>
  <Hint>Scatter aborted its turn, so the last step, which lets go of the key, never ran.</Hint>
  <Hint>A Claim holds a key while its branch runs, and lets go however that ends. Put one on the Sequence, in place of the two
    steps that write the key.</Hint>
  <Moral>Any branch can be aborted, so never tidy up in a last step. Tie what it holds to the branch itself.</Moral>
  <Palette adds="Claim Circle SetBlackboard"/>
  <Par nodes="10" seconds="14"/>

  <Arena>
    ################
    #..............#
    #.h..........h.#
    #..............#
    #..............#
    #......p.......#
    #..............#
    #..............#
    #......h.......#
    #..............#
    ################
  </Arena>
  <Cast mark="h" kind="hound"/>
  <Cast mark="p" kind="prey" ally="true"/>

  <Lose says="Two of the pack struck at once.">
    <WindingUp who="hound" least="2"/>
  </Lose>
  <Lose says="One of the pack fell.">
    <Gone who="hound" left="2"/>
  </Lose>
  <Win says="The pack took turns to the end.">
    <Gone who="prey"/>
  </Win>
  <Clock seconds="40" says="Time is up, and the prey still stands."/>

  <Mind id="hound">
    <Enemy name="Hound" sprite="grunt" health="40" speed="2.8" radius="13" power="2" sight="900"/>
    <Blackboard>
      <Key name="danger" type="bool"/>
      <Key name="striker" type="entity" shared="true"/>
      <Key name="me" type="entity"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <When name="Scatter" test="danger" aborts="lower">
            <Dodge/>
          </When>
          <When name="My turn" test="!isset(striker)" aborts="lower">
            <Sequence>
              <SetBlackboard value="{me}" output_key="striker"/>
              <Chase/>
              <Attack/>
              <UnsetBlackboard key="striker"/>
            </Sequence>
          </When>
          <Circle name="Surround" radius="120"/>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <When name="Scatter" test="danger" aborts="lower">
            <Dodge/>
          </When>
          <When name="My turn" test="!isset(striker)" aborts="lower">
            <Claim key="{striker}">
              <Sequence>
                <Chase/>
                <Attack/>
              </Sequence>
            </Claim>
          </When>
          <Circle name="Surround" radius="120"/>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="delete the lock">
      <Senses>
        <Selector>
          <When name="Scatter" test="danger" aborts="lower">
            <Dodge/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="delete Scatter">
      <Senses>
        <Selector>
          <When name="My turn" test="!isset(striker)" aborts="lower">
            <Sequence>
              <SetBlackboard value="{me}" output_key="striker"/>
              <Chase/>
              <Attack/>
              <UnsetBlackboard key="striker"/>
            </Sequence>
          </When>
          <Circle name="Surround" radius="120"/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="delete My turn">
      <Senses>
        <Selector>
          <When name="Scatter" test="danger" aborts="lower">
            <Dodge/>
          </When>
          <Circle name="Surround" radius="120"/>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="prey">
    <Enemy name="Prey" sprite="sprout" health="110" speed="0" radius="18" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Selector>
          <When test="distance &lt; 30" aborts="lower">
            <Cooldown ticks="170">
              <Sequence name="Whirl" _behaviour="hyper-attack">
                <WindUp ticks="56" shape="ring" reach="34"/>
                <Hit damage="40"/>
              </Sequence>
            </Cooldown>
          </When>
          <Face name="Watch" ticks="10"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
