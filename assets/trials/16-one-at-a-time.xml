<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="build" title="One at a time">
  <Brief>Three sprouts share this mind. The thistle stings whoever visits, and bursts if two are ever near it together. By the
    flag, they are safe.</Brief>
  <Goal>Cut the thistle down, and lose no one.</Goal>
  <Hint>They share the key striker. Let one go only when it is not set, and have that one Claim it.</Hint>
  <Hint>Did it still burst? See where a sprout is when its turn ends. What should it do until its next one?</Hint>
  <Hint>Under a When that tests !isset(striker) and aborts lower, Claim striker for a Sequence of Chase and Attack. After that
    branch, GoToFlag.</Hint>
  <Moral>One shared key makes a squad take turns. Those who wait have a job too: to keep out of the way.</Moral>
  <Par nodes="8" seconds="19"/>

  <Arena>
    ##############
    #............#
    #.s..........#
    #.sF.......t.#
    #.s..........#
    #............#
    ##############
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="t" kind="thistle" fixed="true"/>

  <Lose says="The thistle burst: two were near it at once.">
    <Ran who="thistle" node="Recover"/>
  </Lose>
  <Lose says="A sprout was stung once too often.">
    <Gone who="sprout" left="2"/>
  </Lose>
  <Win says="Turn by turn, the thistle is down.">
    <Gone who="thistle"/>
  </Win>
  <Clock seconds="50" says="Time is up, and the thistle still stands."/>

  <Mind id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="striker" type="entity" shared="true"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <Wait name="Do nothing"/>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <When name="My turn" test="!isset(striker)" aborts="lower">
            <Claim key="{striker}">
              <Sequence>
                <Chase/>
                <Attack/>
              </Sequence>
            </Claim>
          </When>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Solution>
    <Passes name="hold the lock all the way home">
      <Senses>
        <Selector>
          <When name="My turn" test="!isset(striker)" aborts="lower">
            <Claim key="{striker}">
              <Sequence>
                <Chase/>
                <Attack/>
                <GoToFlag/>
              </Sequence>
            </Claim>
          </When>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Passes>
    <Fails name="rush in">
      <Senses>
        <Selector>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="wait where they stand">
      <Senses>
        <Selector>
          <When name="My turn" test="!isset(striker)" aborts="lower">
            <Claim key="{striker}">
              <Sequence>
                <Chase/>
                <Attack/>
              </Sequence>
            </Claim>
          </When>
          <Wait/>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="one does it all">
      <Senses>
        <Selector>
          <When name="My turn" test="!isset(striker)" aborts="lower">
            <Claim key="{striker}">
              <Sequence>
                <Chase/>
                <LoopWhile test="true">
                  <Sequence>
                    <Chase/>
                    <Attack/>
                  </Sequence>
                </LoopWhile>
              </Sequence>
            </Claim>
          </When>
          <GoToFlag/>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="thistle">
    <Enemy name="Thistle" sprite="boss" health="84" speed="0" radius="26" sight="900"/>
    <Blackboard>
      <Key name="foes_near" type="int"/>
      <Key name="distance" type="int"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Selector>
          <When name="Burst" test="foes_near &gt; 1" aborts="lower" _behaviour="hyper-attack">
            <Sequence>
              <WindUp ticks="16" shape="ring" reach="220"/>
              <Hit damage="60" push="14" ticks="20"/>
              <Recover/>
            </Sequence>
          </When>
          <When test="distance &lt; 30" aborts="lower">
            <Sequence name="Sting">
              <WindUp ticks="6" reach="50" lock="0"/>
              <Hit damage="17" push="0" ticks="4"/>
              <Wait ticks="26" _behaviour="attack"/>
            </Sequence>
          </When>
          <Face name="Bristle" ticks="10"/>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
