<?xml version="1.0" encoding="UTF-8"?>
<!-- Tree file, version 2. Every later release must read this as it is. -->
<root BTCPP_format="4" main_tree_to_execute="Guard" thicket_format="2">
  <Blackboard>
    <!-- From the least. -->
    <Enum name="Alert" values="Calm; Wary; Combat"/>
    <Key name="alert" type="Alert" default="Calm"/>
    <Key name="route" type="vector[]" default="0;0|4;0|4;3"/>
    <Key name="stop" type="vector"/>
    <Key name="walked" type="float" default="0"/>
  </Blackboard>
  <BehaviorTree ID="Guard">
    <Sequence>
      <ForEach in="{route}" item="{stop}">
        <Script code="walked += stop.x"/>
      </ForEach>
      <PickBest from="{route}" where="it.x > 0" score="it.y" into="{stop}"/>
      <ScriptCondition code="walked == 8 &amp;&amp; stop.y == 3 &amp;&amp; alert &lt; Wary"/>
    </Sequence>
  </BehaviorTree>
</root>
