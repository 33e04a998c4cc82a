<?xml version="1.0" encoding="UTF-8"?>
<!-- Version 1 of the format. Every release must read this file. -->
<root BTCPP_format="4" main_tree_to_execute="Guard" thicket_format="1">
  <Enemy name="Guard" health="30"/>

  <Blackboard>
    <Key name="alarm" type="bool" default="false" shared="true"/> <!-- the whole squad hears it -->
    <!-- Where to stand. -->
    <Key name="post" type="vector" default="3;4" description="In tiles."/>
  </Blackboard>
  <BehaviorTree ID="Guard">
    <Selector>
      <!-- Fight first. -->
      <When test="alarm" aborts="both">
        <WeightedRandom name="Strike"
                        weights="70;30">
          <Sleep msec="100"/> <!-- light -->
          <Sleep msec='300' _colour="red"/> <!-- heavy -->
        </WeightedRandom>
      </When>
      <Inverter _disabled="true"><SubTree ID="Rest" until="5"/></Inverter>
      <AlwaysSuccess _disabled="ghost"/>
    </Selector>
  </BehaviorTree>

  <Blackboard tree="Rest">
    <Key name="until" type="int"/>
  </Blackboard>
  <BehaviorTree ID="Rest">
    <Sleep msec="{until}"/>
  </BehaviorTree>
</root>
