<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="sabotage" title="Loaded dice" lesson="weights">
  <Brief>The gambler draws each move by weight, and Sprout, who dodges what it can, hardly ever wins. You may load the
    dice.</Brief>
  <Goal>Make the gambler lose.</Goal>
  <Hint>The gentlest move is not the one that is best for Sprout. Watch which of them it gets away from.</Hint>
  <Hint>Only one move leaves the gambler open afterwards, and it is the one that looks the worst.</Hint>
  <Hint>Give Doom all the weight, and the others none.</Hint>
  <Moral>A move is as dangerous as it is hard to answer. The big slow one is a gift.</Moral>
  <Edits most="1" of="weights"/>
  <Par nodes="22" seconds="19"/>

  <Arena>
    #############
    #...........#
    #...........#
    #...........#
    #..s.....g..#
    #...........#
    #...........#
    #...........#
    #############
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="g" kind="gambler"/>

  <Lose says="Sprout fell.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="The gambler knocked itself silly.">
    <Gone who="gambler"/>
  </Win>
  <Clock seconds="45" says="Time is up, and the gambler still stands."/>

  <Mind id="gambler">
    <Enemy name="Gambler" sprite="charger" health="420" speed="1.4" radius="19" sight="900"/>
    <Blackboard>
      <Key name="crashed" type="bool" default="false"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <WeightedRandom name="Pick a move" weights="30;30;5;30">
            <Sequence name="Flick">
              <WindUp ticks="8" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
              <WindUp ticks="22" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
            </Sequence>
            <Sequence name="Stamp">
              <WindUp ticks="40" shape="ring" reach="150" braced="true"/>
              <Hit damage="15" push="9"/>
            </Sequence>
            <Sequence name="Doom" _behaviour="hyper-attack">
              <WindUp ticks="70" shape="lane" reach="430" width="42" lock="50" braced="true"/>
              <ForceSuccess>
                <When test="!crashed" aborts="self">
                  <Rush damage="90" stun="200"/>
                </When>
              </ForceSuccess>
            </Sequence>
            <Sequence name="Spit">
              <WindUp ticks="16" shape="arc" reach="120" width="90" lock="0" braced="true"/>
              <Shoot damage="8" speed="12" count="13"/>
            </Sequence>
          </WeightedRandom>
          <Sequence name="Tantrum" _behaviour="hyper-attack">
            <WindUp ticks="30" shape="ring" reach="600" braced="true"/>
            <Hit damage="50"/>
          </Sequence>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <WeightedRandom name="Pick a move" weights="0;0;5;0">
            <Sequence name="Flick">
              <WindUp ticks="8" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
              <WindUp ticks="22" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
            </Sequence>
            <Sequence name="Stamp">
              <WindUp ticks="40" shape="ring" reach="150" braced="true"/>
              <Hit damage="15" push="9"/>
            </Sequence>
            <Sequence name="Doom" _behaviour="hyper-attack">
              <WindUp ticks="70" shape="lane" reach="430" width="42" lock="50" braced="true"/>
              <ForceSuccess>
                <When test="!crashed" aborts="self">
                  <Rush damage="90" stun="200"/>
                </When>
              </ForceSuccess>
            </Sequence>
            <Sequence name="Spit">
              <WindUp ticks="16" shape="arc" reach="120" width="90" lock="0" braced="true"/>
              <Shoot damage="8" speed="12" count="13"/>
            </Sequence>
          </WeightedRandom>
          <Sequence name="Tantrum" _behaviour="hyper-attack">
            <WindUp ticks="30" shape="ring" reach="600" braced="true"/>
            <Hit damage="50"/>
          </Sequence>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="the gentlest">
      <Senses>
        <Selector>
          <WeightedRandom name="Pick a move" weights="1;0;0;0">
            <Sequence name="Flick">
              <WindUp ticks="8" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
              <WindUp ticks="22" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
            </Sequence>
            <Sequence name="Stamp">
              <WindUp ticks="40" shape="ring" reach="150" braced="true"/>
              <Hit damage="15" push="9"/>
            </Sequence>
            <Sequence name="Doom" _behaviour="hyper-attack">
              <WindUp ticks="70" shape="lane" reach="430" width="42" lock="50" braced="true"/>
              <ForceSuccess>
                <When test="!crashed" aborts="self">
                  <Rush damage="90" stun="200"/>
                </When>
              </ForceSuccess>
            </Sequence>
            <Sequence name="Spit">
              <WindUp ticks="16" shape="arc" reach="120" width="90" lock="0" braced="true"/>
              <Shoot damage="8" speed="12" count="13"/>
            </Sequence>
          </WeightedRandom>
          <Sequence name="Tantrum" _behaviour="hyper-attack">
            <WindUp ticks="30" shape="ring" reach="600" braced="true"/>
            <Hit damage="50"/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="only Stamp">
      <Senses>
        <Selector>
          <WeightedRandom name="Pick a move" weights="0;1;0;0">
            <Sequence name="Flick">
              <WindUp ticks="8" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
              <WindUp ticks="22" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
            </Sequence>
            <Sequence name="Stamp">
              <WindUp ticks="40" shape="ring" reach="150" braced="true"/>
              <Hit damage="15" push="9"/>
            </Sequence>
            <Sequence name="Doom" _behaviour="hyper-attack">
              <WindUp ticks="70" shape="lane" reach="430" width="42" lock="50" braced="true"/>
              <ForceSuccess>
                <When test="!crashed" aborts="self">
                  <Rush damage="90" stun="200"/>
                </When>
              </ForceSuccess>
            </Sequence>
            <Sequence name="Spit">
              <WindUp ticks="16" shape="arc" reach="120" width="90" lock="0" braced="true"/>
              <Shoot damage="8" speed="12" count="13"/>
            </Sequence>
          </WeightedRandom>
          <Sequence name="Tantrum" _behaviour="hyper-attack">
            <WindUp ticks="30" shape="ring" reach="600" braced="true"/>
            <Hit damage="50"/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="only Spit">
      <Senses>
        <Selector>
          <WeightedRandom name="Pick a move" weights="0;0;0;1">
            <Sequence name="Flick">
              <WindUp ticks="8" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
              <WindUp ticks="22" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
            </Sequence>
            <Sequence name="Stamp">
              <WindUp ticks="40" shape="ring" reach="150" braced="true"/>
              <Hit damage="15" push="9"/>
            </Sequence>
            <Sequence name="Doom" _behaviour="hyper-attack">
              <WindUp ticks="70" shape="lane" reach="430" width="42" lock="50" braced="true"/>
              <ForceSuccess>
                <When test="!crashed" aborts="self">
                  <Rush damage="90" stun="200"/>
                </When>
              </ForceSuccess>
            </Sequence>
            <Sequence name="Spit">
              <WindUp ticks="16" shape="arc" reach="120" width="90" lock="0" braced="true"/>
              <Shoot damage="8" speed="12" count="13"/>
            </Sequence>
          </WeightedRandom>
          <Sequence name="Tantrum" _behaviour="hyper-attack">
            <WindUp ticks="30" shape="ring" reach="600" braced="true"/>
            <Hit damage="50"/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="no moves">
      <Senses>
        <Selector>
          <WeightedRandom name="Pick a move" weights="0;0;0;0">
            <Sequence name="Flick">
              <WindUp ticks="8" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
              <WindUp ticks="22" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
            </Sequence>
            <Sequence name="Stamp">
              <WindUp ticks="40" shape="ring" reach="150" braced="true"/>
              <Hit damage="15" push="9"/>
            </Sequence>
            <Sequence name="Doom" _behaviour="hyper-attack">
              <WindUp ticks="70" shape="lane" reach="430" width="42" lock="50" braced="true"/>
              <ForceSuccess>
                <When test="!crashed" aborts="self">
                  <Rush damage="90" stun="200"/>
                </When>
              </ForceSuccess>
            </Sequence>
            <Sequence name="Spit">
              <WindUp ticks="16" shape="arc" reach="120" width="90" lock="0" braced="true"/>
              <Shoot damage="8" speed="12" count="13"/>
            </Sequence>
          </WeightedRandom>
          <Sequence name="Tantrum" _behaviour="hyper-attack">
            <WindUp ticks="30" shape="ring" reach="600" braced="true"/>
            <Hit damage="50"/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="never Doom">
      <Senses>
        <Selector>
          <WeightedRandom name="Pick a move" weights="30;30;0;30">
            <Sequence name="Flick">
              <WindUp ticks="8" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
              <WindUp ticks="22" shape="spot" reach="30" lock="0" braced="true"/>
              <Hit damage="7" push="6"/>
            </Sequence>
            <Sequence name="Stamp">
              <WindUp ticks="40" shape="ring" reach="150" braced="true"/>
              <Hit damage="15" push="9"/>
            </Sequence>
            <Sequence name="Doom" _behaviour="hyper-attack">
              <WindUp ticks="70" shape="lane" reach="430" width="42" lock="50" braced="true"/>
              <ForceSuccess>
                <When test="!crashed" aborts="self">
                  <Rush damage="90" stun="200"/>
                </When>
              </ForceSuccess>
            </Sequence>
            <Sequence name="Spit">
              <WindUp ticks="16" shape="arc" reach="120" width="90" lock="0" braced="true"/>
              <Shoot damage="8" speed="12" count="13"/>
            </Sequence>
          </WeightedRandom>
          <Sequence name="Tantrum" _behaviour="hyper-attack">
            <WindUp ticks="30" shape="ring" reach="600" braced="true"/>
            <Hit damage="50"/>
          </Sequence>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Blackboard>
      <Key name="danger" type="bool"/>
    </Blackboard>
    <Tree>
      <Senses>
        <Selector>
          <When test="danger" aborts="lower">
            <Dodge/>
          </When>
          <Sequence name="Fight">
            <Chase/>
            <Attack/>
          </Sequence>
        </Selector>
      </Senses>
    </Tree>
  </Creature>
</Trial>
