<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="2" main_tree_to_execute="Worker">
  <include path="common.xml"/>
  <Blackboard>
    <Key name="alert" type="Alert" default="Calm" shared="true"/>
    <Key name="store" type="Spot" default="310;190"/>
    <Key name="hunger" type="int"/>
    <Key name="food" type="int"/>
    <Key name="wood" type="int"/>
  </Blackboard>
  <BehaviorTree ID="Worker">
    <Needs interval="30">
      <Selector>
        <On event="bitten" aborts="lower">
          <Sequence name="Flee">
            <Carry goods="Nothing"/>
            <SubTree ID="Go" to="{store}" speed="150"/>
          </Sequence>
        </On>
        <Utility margin="10">
          <Sequence name="Hide" _score="alert == Combat ? 100 : 0">
            <SubTree ID="Go" to="{store}" speed="100"/>
            <Sleep msec="1000"/>
          </Sequence>
          <Sequence name="Have a meal" _score="food > 0 ? hunger : 0">
            <SubTree ID="Go" to="{store}"/>
            <Eat/>
          </Sequence>
          <Sequence name="Work" _score="50">
            <Utility name="Choose a job">
              <TakeJob name="Get food" job="Forage" _score="100 / (1 + food)"/>
              <TakeJob name="Get wood" job="Chop" _score="100 / (1 + wood)"/>
            </Utility>
            <Slot slot="job" store="{store}"/>
          </Sequence>
        </Utility>
      </Selector>
    </Needs>
  </BehaviorTree>

  <Blackboard tree="Forage">
    <Key name="store" type="Spot"/>
    <Key name="bushes" type="Spot[]"/>
    <Key name="bush" type="Spot"/>
  </Blackboard>
  <BehaviorTree ID="Forage">
    <Sequence>
      <List of="berries" into="{bushes}"/>
      <PickBest from="{bushes}" score="-distance(it, store)" into="{bush}"/>
      <SubTree ID="Go" to="{bush}"/>
      <Sleep msec="1000" deviation="500"/>
      <Carry goods="Food"/>
      <SubTree ID="Go" to="{store}"/>
      <Deliver/>
    </Sequence>
  </BehaviorTree>

  <Blackboard tree="Chop">
    <Key name="store" type="Spot"/>
    <Key name="trunks" type="Spot[]"/>
    <Key name="trunk" type="Spot"/>
  </Blackboard>
  <BehaviorTree ID="Chop">
    <Sequence>
      <List of="timber" into="{trunks}"/>
      <PickBest from="{trunks}" score="-distance(it, store)" into="{trunk}"/>
      <SubTree ID="Go" to="{trunk}"/>
      <Sleep msec="3000" deviation="1000"/>
      <Carry goods="Wood"/>
      <SubTree ID="Go" to="{store}" speed="45"/>
      <Deliver/>
    </Sequence>
  </BehaviorTree>
</root>
