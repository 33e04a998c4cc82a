<?xml version="1.0" encoding="UTF-8"?>
<!-- One Utility for three bodies. Each choice has a score, and the best runs. Dodging is worth more as health falls,
     and the big move is worth more for each foe in range. The margin keeps them from dithering. -->
<root BTCPP_format="4" thicket_format="1">
  <Squad name="The Reckoners" version="1"
         about="Scores in place of priorities. The wounded grow careful, and a crowd draws the big move.">
    <Role body="grunt" count="2" tree="Reckoner"/>
    <Role body="hunter" count="2" tree="Reckoner"/>
    <Role body="sentry" count="2" tree="Reckoner"/>
  </Squad>

  <Blackboard tree="Reckoner">
    <Key name="in_reach" type="bool" default="false"/>
    <Key name="danger" type="bool" default="false"/>
    <Key name="health" type="int" default="100"/>
    <Key name="foes_near" type="int" default="0"/>
  </Blackboard>
  <BehaviorTree ID="Reckoner">
    <Senses interval="3">
      <Utility margin="12">
        <Dodge name="Step aside" _score="danger ? 150 - health : 0"/>
        <HyperAttack name="Big move" _score="min(foes_near, 3) * 30"/>
        <Attack name="Strike" _score="in_reach ? 35 : 0"/>
        <Chase name="Close in" _score="10"/>
      </Utility>
    </Senses>
  </BehaviorTree>
</root>
