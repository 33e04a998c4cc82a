<?xml version="1.0" encoding="UTF-8"?>
<!-- What workers and guards share. -->
<root BTCPP_format="4" thicket_format="2">
  <Blackboard tree="Go">
    <Enum name="Alert" values="Calm;Wary;Combat"/>
    <Key name="to" type="Spot"/>
    <Key name="speed" type="float" default="60"/>
    <Key name="path" type="Spot[]"/>
    <Key name="step" type="Spot"/>
  </Blackboard>
  <BehaviorTree ID="Go">
    <Sequence>
      <FindPath to="{to}" path="{path}"/>
      <ForEach in="{path}" item="{step}">
        <Walk to="{step}" speed="{speed}"/>
      </ForEach>
    </Sequence>
  </BehaviorTree>
</root>
