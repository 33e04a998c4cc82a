<?xml version="1.0" encoding="UTF-8"?>
<!-- Kiting. Staying alive comes before shooting, so those branches stand first and abort the lower ones.
     Only the archer that is hunted backs off: the others keep shooting. -->
<root BTCPP_format="4" thicket_format="1">
  <Squad name="The Gadflies" version="1"
         about="Kiting. They shoot from afar, and back off from whoever comes for them.">
    <Role body="archer" count="5" tree="Kiter"/>
  </Squad>

  <Blackboard tree="Kiter">
    <Key name="distance" type="int"/>
    <Key name="in_reach" type="bool" default="false"/>
    <Key name="danger" type="bool" default="false"/>
    <Key name="hunted" type="bool" default="false"/>
  </Blackboard>
  <BehaviorTree ID="Kiter">
    <Senses interval="3">
      <Selector>
        <When name="Step aside" test="danger" aborts="lower">
          <Dodge/>
        </When>
        <When name="Back off" test="hunted &amp;&amp; distance &lt; 60" aborts="lower">
          <Retreat ticks="15"/>
        </When>
        <When name="Shoot" test="in_reach" aborts="lower">
          <Attack/>
        </When>
        <Chase/>
      </Selector>
    </Senses>
  </BehaviorTree>
</root>
