<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="2" main_tree_to_execute="Guard">
  <include path="common.xml"/>
  <Blackboard>
    <Key name="alert" type="Alert" default="Calm" shared="true"/>
    <Key name="last_seen" type="Spot" shared="true"/>
    <Key name="me" type="Spot"/>
    <Key name="wolf" type="Spot"/>
    <Key name="route" type="Spot[]"/>
    <Key name="spots" type="Spot[]"/>
    <Key name="goal" type="Spot"/>
  </Blackboard>
  <BehaviorTree ID="Guard">
    <Look interval="6">
      <Selector>
        <When test="distance(me, wolf) &lt; 70" aborts="lower">
          <Sequence name="Take cover">
            <Script code="alert = Combat; last_seen = wolf"/>
            <List of="cover" into="{spots}"/>
            <PickBest from="{spots}" where="!sees(wolf, it)" score="-distance(it, me)" into="{goal}"/>
            <SubTree ID="Go" to="{goal}" speed="130"/>
            <Sleep msec="2000" deviation="500"/>
          </Sequence>
        </When>
        <When test="isset(wolf)" aborts="both">
          <Sequence name="Raise the alarm">
            <Script code="alert = Combat; last_seen = wolf"/>
            <Sleep msec="500"/>
          </Sequence>
        </When>
        <When test="alert == Combat" aborts="both">
          <Sequence name="Search">
            <SubTree ID="Go" to="{last_seen}" speed="90"/>
            <Sleep msec="2000"/>
            <Script code="alert = Wary"/>
          </Sequence>
        </When>
        <Sequence name="Patrol">
          <ForEach in="{route}" item="{goal}">
            <SubTree ID="Go" to="{goal}"/>
          </ForEach>
          <Script code="alert = Calm"/>
        </Sequence>
      </Selector>
    </Look>
  </BehaviorTree>
</root>
