<?xml version="1.0" encoding="UTF-8"?>
<!-- A squad of version 1. Every later release must read it. -->
<root BTCPP_format="4" thicket_format="1">
  <Squad name="Old &amp; bold 隊" version="1" about="Two roles that share a subtree.">
    <!-- The front rank. -->
    <Role body="grunt" count="2" tree="Front"/>
    <Role body="archer" count="1" tree="Back"/>
  </Squad>
  <Blackboard tree="Front">
    <Key name="in_reach" type="bool" default="false"/>
  </Blackboard>
  <BehaviorTree ID="Front">
    <Senses><SubTree ID="Fight" _autoremap="true"/></Senses>
  </BehaviorTree>
  <Blackboard tree="Back">
    <Key name="in_reach" type="bool" default="false"/>
    <Key name="danger" type="bool" default="false"/>
  </Blackboard>
  <BehaviorTree ID="Back">
    <Senses>
      <Selector>
        <When test="danger && true" aborts="lower"><Dodge/></When> <!-- Life first. -->
        <SubTree ID="Fight" _autoremap="true"/>
      </Selector>
    </Senses>
  </BehaviorTree>
  <BehaviorTree ID="Fight">
    <Selector>
      <When test="in_reach" aborts="lower"><Attack/></When>
      <Chase/>
    </Selector>
  </BehaviorTree>
  <BehaviorTree ID="Spare"><Wait/></BehaviorTree>
</root>
