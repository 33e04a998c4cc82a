<root BTCPP_format="4" thicket_format="2" main_tree_to_execute="Main">
  <Blackboard>
    <Enum name="Mood" values="Calm;Wary"/>
    <Key name="mood" type="Mood" default="Calm" shared="true"/>
    <Key name="route" type="Vec3[]" default="1;2;0.1|4;5;6|7;8;9"/>
    <Key name="stop" type="Vec3"/>
    <Key name="laps" type="int" default="0"/>
    <Key name="word" type="string" default="é"/>
    <Key name="blow" type="vector"/>
  </Blackboard>
  <BehaviorTree ID="Main">
    <Watch name="look" interval="4" deviation="2">
      <Selector>
        <When test="laps > 0">
          <On event="hit" payload="{blow}" aborts="lower" keep="50"><Do name="flinch" says="RS"/></On>
        </When>
        <Cooldown ticks="20" aborts="lower"><Script code="mood = Wary; word += '!'"/></Cooldown>
        <Utility>
          <Sequence _score="2">
            <ForEach in="{route}" item="{stop}"><Slot slot="job"/></ForEach>
            <Script code="laps += 1"/>
          </Sequence>
          <Do name="idle" _score="1"/>
        </Utility>
      </Selector>
    </Watch>
  </BehaviorTree>
  <BehaviorTree ID="Dig">
    <TimeLimit seconds="1">
      <Sequence>
        <WeightedRandom><Do name="dig" says="RRS"/><Do name="scrape" says="RS"/></WeightedRandom>
        <Sleep name="rest" msec="20"/>
      </Sequence>
    </TimeLimit>
  </BehaviorTree>
</root>
