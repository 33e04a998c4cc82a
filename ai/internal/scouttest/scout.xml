<root BTCPP_format="4" thicket_format="2" main_tree_to_execute="Scout">
  <Blackboard>
    <Enum name="Alert" values="Calm;Wary;Combat"/>
    <Key name="alert" type="Alert" default="Calm"/>
    <Key name="hunger" type="float" default="10"/>
    <Key name="stamina" type="int" default="9"/>
    <Key name="threat" type="vector" default="90;10"/>
    <Key name="spots" type="vector[]" default="10;10|30;20|50;10|70;20|10;50|30;60|50;50|70;60|90;50|80;10"/>
    <Key name="route" type="vector[]" default="0;35|45;35|100;35"/>
    <Key name="home" type="Place" default="5;70;2"/>
    <Key name="cover" type="vector"/>
    <Key name="attacker" type="entity"/>
  </Blackboard>
  <BehaviorTree ID="Scout">
    <Selector>
      <On event="hit" payload="{attacker}" aborts="lower">
        <Sleep name="Flinch" msec="100"/>
      </On>
      <When test="alert == Combat" aborts="both">
        <Sequence name="Hide">
          <PickBest from="{spots}" where="distance(it, threat) > 30" score="-distance(it, home)" into="{cover}"/>
          <Work name="Crouch"/>
        </Sequence>
      </When>
      <On event="noise" aborts="lower" keep="20">
        <Sleep name="Listen" msec="100"/>
      </On>
      <Rested stamina="{stamina}" aborts="lower">
        <Sleep name="Sprint" msec="50"/>
      </Rested>
      <Utility margin="10">
        <Work name="Eat" _score="hunger * 2"/>
        <Slot slot="job" _score="50"/>
        <ForEach in="{route}" item="{stop}" _score="30">
          <Sleep name="Walk" msec="100"/>
        </ForEach>
      </Utility>
    </Selector>
  </BehaviorTree>
  <BehaviorTree ID="Mine">
    <Sequence>
      <Sleep name="Dig" msec="100"/>
      <Work name="Haul"/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Chop">
    <Sequence>
      <Sleep name="Fell" msec="100"/>
      <Work name="Haul"/>
    </Sequence>
  </BehaviorTree>
</root>
