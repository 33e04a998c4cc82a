<?xml version="1.0" encoding="UTF-8"?>
<!-- Nothing but the HyperAttack. It is hard on a squad that stands and trades blows, but each slam leaves them open. -->
<root BTCPP_format="4" thicket_format="1">
  <Squad name="The Haymakers" version="1"
         about="The big move, every time. It is slow, but it hits all who stand near.">
    <Role body="grunt" count="6" tree="Slammer"/>
  </Squad>

  <Blackboard tree="Slammer">
    <Key name="foes_near" type="int" default="0"/>
  </Blackboard>
  <BehaviorTree ID="Slammer">
    <Senses interval="3">
      <Selector>
        <When name="Slam" test="foes_near &gt; 0" aborts="lower">
          <HyperAttack/>
        </When>
        <Chase/>
      </Selector>
    </Senses>
  </BehaviorTree>
</root>
