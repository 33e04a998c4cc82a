<?xml version="1.0" encoding="UTF-8"?>
<!-- Dodging. The guard on danger aborts even their own wind-up, and a hunter is fast enough to get clear. -->
<root BTCPP_format="4" thicket_format="1">
  <Squad name="The Dancers" version="1"
         about="Dodge first. They step out of every blow, and pounce while you recover.">
    <Role body="hunter" count="6" tree="Dancer"/>
  </Squad>

  <Blackboard tree="Dancer">
    <Key name="danger" type="bool" default="false"/>
    <Key name="foes_near" type="int" default="0"/>
  </Blackboard>
  <BehaviorTree ID="Dancer">
    <Senses interval="3">
      <Selector>
        <When name="Step aside" test="danger" aborts="lower">
          <Dodge/>
        </When>
        <When name="Pounce" test="foes_near &gt; 0" aborts="lower">
          <HyperAttack/>
        </When>
        <Chase/>
      </Selector>
    </Senses>
  </BehaviorTree>
</root>
