<?xml version="1.0" encoding="UTF-8"?>
<!-- The plainest tree there is: strike if a foe is in reach, and otherwise chase the nearest. -->
<root BTCPP_format="4" thicket_format="1">
  <Squad name="The Rush" version="1"
         about="A rush. They run at whoever is nearest, and think of nothing else.">
    <Role body="hunter" count="3" tree="Rusher"/>
    <Role body="grunt" count="3" tree="Rusher"/>
  </Squad>

  <Blackboard tree="Rusher">
    <Key name="in_reach" type="bool" default="false"/>
  </Blackboard>
  <BehaviorTree ID="Rusher">
    <Senses interval="3">
      <Selector>
        <When name="Strike" test="in_reach" aborts="lower">
          <Attack/>
        </When>
        <Chase/>
      </Selector>
    </Senses>
  </BehaviorTree>
</root>
