<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="wilds" tilewidth="16" tileheight="16" tilecount="1344" columns="24">
 <image source="wilds.png" width="384" height="896" />
 <tile id="184">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1088">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1116">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1236">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1237">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1241">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1258">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1272" type="gentians" />
 <tile id="1273" type="gentians" />
 <tile id="1274" type="gentians" />
 <tile id="1275" type="gentians" />
 <tile id="1276" type="gentians" />
 <tile id="1277" type="gentians" />
 <tile id="1278" type="edelweiss" />
 <tile id="1279" type="edelweiss" />
 <tile id="1280" type="edelweiss" />
 <tile id="1281" type="edelweiss" />
 <tile id="1282" type="edelweiss" />
 <tile id="1283" type="edelweiss" />
 <tile id="1284" type="alpenrose" />
 <tile id="1285" type="alpenrose" />
 <tile id="1286" type="alpenrose" />
 <tile id="1287" type="alpenrose" />
 <tile id="1288" type="alpenrose" />
 <tile id="1289" type="alpenrose" />
 <tile id="1290" type="bilberries" />
 <tile id="1291" type="bilberries" />
 <tile id="1292" type="bilberries" />
 <tile id="1293" type="bilberries" />
 <tile id="1294" type="bilberries" />
 <tile id="1295" type="bilberries" />
 <tile id="1296" type="cones" />
 <tile id="1297" type="cones" />
 <tile id="1298" type="cones" />
 <tile id="1299" type="cones" />
 <tile id="1300" type="cones" />
 <tile id="1301" type="cones" />
 <tile id="1302" type="heather" />
 <tile id="1303" type="heather" />
 <tile id="1304" type="heather" />
 <tile id="1305" type="heather" />
 <tile id="1306" type="heather" />
 <tile id="1307" type="heather" />
 <tile id="1308" type="dead grass" />
 <tile id="1309" type="dead grass" />
 <tile id="1310" type="dead grass" />
 <tile id="1311" type="dead grass" />
 <tile id="1312" type="dead grass" />
 <tile id="1313" type="dead grass" />
 <tile id="1314" type="embers" />
 <tile id="1315" type="embers" />
 <tile id="1316" type="embers" />
 <tile id="1317" type="embers" />
 <tile id="1318" type="embers" />
 <tile id="1319" type="embers" />
 <tile id="1320" type="ribs" />
 <tile id="1321" type="ribs" />
 <tile id="1322" type="ribs" />
 <tile id="1323" type="ribs" />
 <tile id="1324" type="ribs" />
 <tile id="1325" type="ribs" />
 <tile id="1326" type="old arms" />
 <tile id="1327" type="old arms" />
 <tile id="1328" type="old arms" />
 <tile id="1329" type="old arms" />
 <tile id="1330" type="old arms" />
 <tile id="1331" type="old arms" />
 <wangsets>
  <wangset name="withered" type="corner" tile="176">
   <wangcolor name="No withered" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of withered" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full withered" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="7" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="8" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="9" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="10" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="13" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="14" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="15" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="16" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="17" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="20" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="21" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="22" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="23" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="24" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="25" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="26" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="27" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="28" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="29" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="30" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="31" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="32" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="33" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="34" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="35" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="38" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="39" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="40" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="41" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="42" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="43" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="44" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="45" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="46" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="47" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="48" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="49" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="50" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="51" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="52" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="55" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="56" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="57" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="58" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="59" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="60" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="61" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="62" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="63" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="64" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="65" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="66" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="67" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="68" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="69" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="70" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="71" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="72" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="73" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="74" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="75" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="76" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="77" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="78" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="79" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="80" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="81" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="82" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="83" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="84" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="85" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="86" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="87" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="88" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="89" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="90" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="91" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="92" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="93" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="94" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="95" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="96" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="97" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="98" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="99" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="100" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="101" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="102" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="103" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="104" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="105" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="106" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="107" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="108" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="109" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="110" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="111" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="112" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="113" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="114" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="117" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="118" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="119" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="120" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="121" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="122" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="123" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="124" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="125" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="126" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="127" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="128" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="129" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="130" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="131" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="132" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="133" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="134" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="135" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="136" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="137" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="138" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="139" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="140" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="141" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="142" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="143" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="144" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="145" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="146" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="147" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="148" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="149" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="150" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="151" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="152" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="153" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="154" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="155" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="156" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="157" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="158" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="159" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="160" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="161" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="162" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="163" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="164" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="165" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="166" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="167" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="168" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="169" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="170" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="171" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="172" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="173" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="174" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="175" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="176" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="heath" type="corner" tile="353">
   <wangcolor name="No heath" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of heath" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full heath" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="179" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="180" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="181" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="182" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="183" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="184" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="185" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="186" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="187" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="188" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="189" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="190" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="191" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="192" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="193" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="194" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="195" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="196" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="197" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="198" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="199" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="200" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="201" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="202" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="203" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="204" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="205" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="206" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="207" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="208" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="209" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="210" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="211" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="212" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="215" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="216" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="217" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="218" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="219" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="220" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="221" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="222" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="223" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="224" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="225" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="226" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="227" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="228" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="229" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="232" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="233" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="234" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="235" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="236" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="237" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="238" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="239" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="240" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="241" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="242" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="243" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="244" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="245" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="246" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="247" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="248" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="249" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="250" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="251" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="252" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="253" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="254" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="255" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="256" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="257" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="258" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="259" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="260" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="261" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="262" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="263" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="264" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="265" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="266" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="267" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="268" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="269" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="270" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="271" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="272" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="273" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="274" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="275" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="276" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="277" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="278" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="279" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="280" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="281" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="282" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="283" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="284" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="285" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="286" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="287" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="288" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="289" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="290" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="291" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="292" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="293" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="294" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="295" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="296" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="297" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="298" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="299" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="300" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="301" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="302" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="303" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="304" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="305" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="306" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="307" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="308" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="309" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="310" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="311" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="312" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="313" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="314" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="315" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="316" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="317" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="318" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="319" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="320" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="321" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="322" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="323" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="324" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="325" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="326" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="327" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="328" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="329" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="330" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="331" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="332" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="333" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="334" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="335" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="336" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="337" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="338" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="339" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="340" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="341" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="342" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="343" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="344" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="345" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="346" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="347" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="348" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="349" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="350" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="351" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="352" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="353" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="ash" type="corner" tile="530">
   <wangcolor name="No ash" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of ash" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full ash" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="354" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="355" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="356" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="357" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="358" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="359" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="360" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="361" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="362" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="363" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="364" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="365" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="366" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="367" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="368" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="369" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="370" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="371" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="372" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="373" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="374" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="375" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="376" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="377" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="378" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="379" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="380" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="381" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="382" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="383" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="384" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="385" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="386" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="387" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="388" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="389" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="390" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="391" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="392" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="393" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="394" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="395" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="396" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="397" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="398" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="399" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="400" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="401" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="402" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="403" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="404" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="405" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="406" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="407" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="408" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="409" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="410" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="411" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="412" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="413" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="414" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="415" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="416" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="417" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="418" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="419" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="420" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="421" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="422" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="423" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="424" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="425" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="426" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="427" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="428" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="429" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="430" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="431" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="432" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="433" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="434" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="435" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="436" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="437" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="438" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="439" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="440" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="441" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="442" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="443" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="444" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="445" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="446" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="447" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="448" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="449" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="450" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="451" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="452" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="453" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="454" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="455" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="456" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="457" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="458" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="459" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="460" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="461" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="462" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="463" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="464" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="465" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="466" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="467" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="468" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="469" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="470" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="471" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="472" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="473" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="474" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="475" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="476" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="477" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="478" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="479" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="480" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="481" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="482" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="483" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="484" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="485" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="486" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="487" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="488" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="489" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="490" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="491" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="492" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="493" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="494" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="495" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="496" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="497" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="498" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="499" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="500" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="501" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="502" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="503" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="504" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="505" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="506" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="507" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="508" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="509" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="510" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="511" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="512" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="513" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="514" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="515" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="516" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="517" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="518" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="519" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="520" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="521" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="522" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="523" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="524" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="525" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="526" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="527" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="528" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="529" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="530" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="cinders" type="corner" tile="707">
   <wangcolor name="No cinders" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of cinders" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full cinders" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="531" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="532" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="533" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="534" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="535" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="536" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="537" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="538" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="539" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="540" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="541" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="542" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="543" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="544" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="545" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="546" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="547" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="548" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="549" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="550" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="551" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="552" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="553" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="554" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="555" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="556" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="557" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="558" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="559" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="560" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="561" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="562" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="563" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="564" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="565" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="566" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="567" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="568" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="569" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="570" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="571" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="572" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="573" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="574" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="575" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="576" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="577" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="578" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="579" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="580" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="581" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="582" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="583" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="584" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="585" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="586" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="587" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="588" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="589" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="590" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="591" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="592" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="593" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="594" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="595" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="596" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="597" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="598" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="599" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="600" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="601" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="602" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="603" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="604" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="605" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="606" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="607" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="608" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="609" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="610" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="611" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="612" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="613" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="614" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="615" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="616" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="617" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="618" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="619" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="620" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="621" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="622" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="623" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="624" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="625" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="626" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="627" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="628" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="629" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="630" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="631" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="632" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="633" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="634" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="635" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="636" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="637" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="638" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="639" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="640" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="641" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="642" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="643" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="644" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="645" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="646" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="647" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="648" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="649" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="650" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="651" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="652" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="653" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="654" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="655" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="656" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="657" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="658" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="659" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="660" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="661" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="662" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="663" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="664" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="665" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="666" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="667" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="668" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="669" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="670" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="671" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="672" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="673" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="674" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="675" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="676" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="677" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="678" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="679" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="680" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="681" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="682" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="683" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="684" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="685" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="686" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="687" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="688" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="689" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="690" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="691" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="692" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="693" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="694" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="695" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="696" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="697" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="698" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="699" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="700" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="701" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="702" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="703" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="704" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="705" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="706" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="707" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="scree" type="corner" tile="884">
   <wangcolor name="No scree" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of scree" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full scree" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="708" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="709" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="710" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="711" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="712" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="713" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="714" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="715" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="716" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="717" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="718" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="719" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="720" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="721" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="722" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="723" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="724" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="725" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="726" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="727" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="728" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="729" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="730" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="731" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="732" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="733" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="734" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="735" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="736" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="737" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="738" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="739" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="740" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="741" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="742" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="743" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="744" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="745" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="746" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="747" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="748" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="749" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="750" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="751" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="752" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="753" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="754" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="755" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="756" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="757" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="758" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="759" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="760" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="761" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="762" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="763" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="764" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="765" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="766" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="767" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="768" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="769" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="770" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="771" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="772" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="773" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="774" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="775" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="776" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="777" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="778" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="779" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="780" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="781" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="782" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="783" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="784" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="785" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="786" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="787" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="788" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="789" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="790" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="791" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="792" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="793" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="794" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="795" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="796" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="797" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="798" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="799" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="800" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="801" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="802" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="803" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="804" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="805" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="806" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="807" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="808" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="809" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="810" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="811" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="812" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="813" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="814" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="815" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="816" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="817" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="818" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="819" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="820" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="821" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="822" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="823" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="824" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="825" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="826" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="827" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="828" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="829" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="830" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="831" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="832" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="833" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="834" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="835" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="836" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="837" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="838" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="839" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="840" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="841" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="842" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="843" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="844" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="845" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="846" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="847" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="848" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="849" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="850" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="851" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="852" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="853" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="854" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="855" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="856" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="857" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="858" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="859" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="860" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="861" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="862" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="863" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="864" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="865" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="866" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="867" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="868" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="869" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="870" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="871" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="872" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="873" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="874" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="875" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="876" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="877" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="878" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="879" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="880" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="881" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="882" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="883" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="884" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="flagstones" type="corner" tile="1073">
   <wangcolor name="No flagstones" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of flagstones" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full flagstones" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="885" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="886" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="887" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="888" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="889" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="890" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="891" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="892" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="893" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="894" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="895" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="896" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="897" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="898" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="899" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="900" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="901" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="902" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="903" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="904" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="905" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="906" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="907" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="908" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="909" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="910" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="911" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="912" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="913" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="914" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="915" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="916" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="917" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="918" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="919" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="920" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="921" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="922" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="923" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="924" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="925" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="926" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="927" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="928" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="929" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="930" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="931" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="932" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="933" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="934" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="935" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="936" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="937" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="938" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="939" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="940" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="941" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="942" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="943" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="944" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="945" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="946" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="947" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="948" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="949" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="950" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="951" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="952" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="953" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="954" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="955" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="956" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="957" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="958" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="959" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="960" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="961" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="962" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="963" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="964" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="965" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="966" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="967" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="968" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="969" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="970" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="971" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="972" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="973" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="974" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="975" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="976" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="977" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="978" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="979" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="980" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="981" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="982" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="983" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="984" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="985" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="986" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="987" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="988" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="989" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="990" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="991" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="992" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="993" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="994" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="995" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="996" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="997" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="998" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="999" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1000" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1001" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1002" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1003" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1004" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1005" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1006" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1007" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1008" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1009" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1010" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1011" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1012" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1013" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1014" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1015" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1016" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1017" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1018" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1019" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1020" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1021" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1022" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1023" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1024" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1025" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1026" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1027" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1028" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1029" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1030" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1031" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1032" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1033" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1034" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1035" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1036" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1037" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1038" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1039" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1040" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1041" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1042" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1043" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1044" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1045" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1046" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1047" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1048" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1049" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1050" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1051" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1052" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1053" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1054" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1055" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1056" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1057" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1058" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1059" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1060" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1061" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1062" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1063" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1064" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1065" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1066" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1067" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1068" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1069" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1070" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1071" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1072" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1073" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="snow" type="corner" tile="1164">
   <wangcolor name="No snow" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of snow" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full snow" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="1074" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1075" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1076" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1077" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1078" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1079" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1080" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1081" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1082" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1083" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1084" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1085" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1086" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1087" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1088" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1089" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1090" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1091" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1092" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1093" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1094" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1095" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1096" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1097" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1098" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1099" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1100" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1101" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1102" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1103" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1104" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1105" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1106" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1107" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1108" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1109" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1110" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1111" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1112" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1113" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1114" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1115" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1116" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1117" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1118" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1119" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1120" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1121" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1122" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1123" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1124" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1125" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1126" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1127" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1128" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1129" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1130" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1131" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1132" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1133" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1134" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1135" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1136" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1137" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1138" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1139" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1140" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1141" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1142" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1143" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1144" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1145" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1146" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1147" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1148" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1149" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1150" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1151" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1152" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1153" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1154" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1155" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1156" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1157" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1158" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1159" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1160" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1161" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1162" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1163" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1164" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="mire" type="corner" tile="1259">
   <wangcolor name="No mire" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of mire" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full mire" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="1165" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1166" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1167" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1168" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1169" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1170" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1171" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1172" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1173" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1174" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1175" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1176" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1177" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1178" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1179" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1180" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1181" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1182" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1183" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1184" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1185" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1186" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1187" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1188" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1189" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1190" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1191" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1192" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1193" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1194" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1195" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1196" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1197" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1198" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1199" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1200" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1201" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1202" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1203" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1204" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1205" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1206" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1207" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1208" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1209" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1210" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1211" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1212" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1213" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1214" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1215" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1216" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1217" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1218" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1219" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1220" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1221" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1222" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1223" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1224" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1225" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1226" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1227" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1228" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1229" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1230" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1231" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1232" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1233" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1234" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1235" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1236" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1237" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1238" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1239" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1240" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1241" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1242" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1243" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1244" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1245" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1246" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1247" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1248" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1249" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1250" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1251" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1252" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1253" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1254" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1255" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1256" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1257" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1258" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1259" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
 </wangsets>
</tileset>
