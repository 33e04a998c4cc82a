<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="mend" title="The left hand" lesson="subtrees">
  <Brief>"I moved her kiting into a subtree, to use it elsewhere. I changed nothing else, I swear. Now she stands there and gets
    mauled."</Brief>
  <Goal>Make the archer beat the bruiser.</Goal>
  <Hint>Ask why Back off does not run, and look at the value of its key.</Hint>
  <Hint>There are two keys called distance. A subtree has a blackboard of its own, and Senses writes the main tree's.</Hint>
  <Hint>On the card Kite, hand it the key distance, or share all keys.</Hint>
  <Moral>A subtree knows only what it is handed. That is what makes it safe to use anywhere.</Moral>
  <Palette adds="SubTree"/>
  <Par nodes="8" seconds="26"/>

  <Arena>
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #....b.........a...#
    #..................#
    #..................#
    #..................#
    #..................#
    ####################
  </Arena>
  <Cast mark="a" kind="bowyer"/>
  <Cast mark="b" kind="bruiser" ally="true"/>

  <Lose says="The archer stood there and got mauled.">
    <Gone who="bowyer"/>
  </Lose>
  <Win says="She kept her distance, and won.">
    <Gone who="bruiser"/>
  </Win>
  <Clock seconds="50" says="Time is up, and the bruiser still stands."/>

  <Mind id="bowyer">
    <Enemy name="Archer" sprite="archer" health="50" speed="2.6" radius="13" power="2" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Subtrees>
      <Blackboard tree="Kite">
        <Key name="distance" type="int"/>
      </Blackboard>
      <BehaviorTree ID="Kite">
        <Selector>
          <When name="Back off" test="distance &lt; 90" aborts="lower">
            <Flee/>
          </When>
          <Sequence name="Shoot">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </BehaviorTree>
    </Subtrees>
    <Starter>
      <Senses>
        <SubTree ID="Kite"/>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <SubTree ID="Kite" distance="{distance}"/>
      </Senses>
    </Solution>
    <Fails name="delete the subtree">
      <Senses>
        <Sequence>
          <Chase/>
          <Attack/>
        </Sequence>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="bruiser">
    <Enemy name="Bruiser" sprite="sprout" health="170" speed="1" radius="20" sight="900"/>
    <Blackboard>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses interval="3">
        <Selector>
          <When test="distance &lt; 16" aborts="lower">
            <Sequence name="Strike">
              <WindUp ticks="5" reach="44" lock="2"/>
              <Hit damage="25" push="1" ticks="4"/>
              <Wait ticks="16" _behaviour="attack"/>
            </Sequence>
          </When>
          <Track name="Chase"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
