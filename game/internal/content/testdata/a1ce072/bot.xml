<?xml version="1.0" encoding="UTF-8"?>
<!-- The player: these are their stats, and this tree plays on autopilot. -->
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Bot">
  <Enemy name="Bot" sprite="player" health="100" speed="3" radius="12"/>

  <Blackboard>
    <Key name="danger_in" type="int" default="999"/>
    <Key name="escape" type="vector"/>
    <Key name="can_dash" type="bool" default="true"/>
    <Key name="target" type="vector"/>
    <Key name="way_clear" type="bool" default="true"/>
    <Key name="distance" type="int"/>
  </Blackboard>

  <BehaviorTree ID="Bot">
    <Scout interval="5" deviation="3" reaction="12">
      <Selector>
        <When name="Dodge" test="danger_in &lt; 9 &amp;&amp; can_dash" aborts="lower">
          <Dash to="{escape}"/>
        </When>
        <When name="Step aside" test="danger_in &lt; 22" aborts="both">
          <Sequence>
            <MoveTo to="{escape}" within="0"/>
            <Wait ticks="2"/>
          </Sequence>
        </When>
        <When name="Fight" test="distance &lt; 36" aborts="lower">
          <Slash/>
        </When>
        <When name="Close in" test="isset(target) &amp;&amp; way_clear" aborts="both">
          <MoveTo to="{target}" within="8"/>
        </When>
        <Wait name="Hold" ticks="20"/>
      </Selector>
    </Scout>
  </BehaviorTree>
</root>
