<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Main">
  <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>

  <BehaviorTree ID="Main">
    <Sequence>
      <Chase/>
      <Attack/>
      <Wait/>
    </Sequence>
  </BehaviorTree>
</root>
