<root BTCPP_format="4">
  <Blackboard><Key name="health" type="int" default="100"/></Blackboard>
  <BehaviorTree ID="Guard">
    <Selector>
      <When test="health &lt; 30" aborts="lower"><Walk name="Flee" to="-9"/></When>
      <On event="noise" payload="{where}" aborts="lower"><Walk name="Look" to="{where}"/></On>
      <Sequence><Sleep msec="100"/><Walk name="Patrol" to="9"/></Sequence>
    </Selector>
  </BehaviorTree>
</root>
