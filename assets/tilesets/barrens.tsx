<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="barrens" tilewidth="16" tileheight="16" tilecount="720" columns="24">
 <image source="barrens.png" width="384" height="480" />
 <tile id="5">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="197">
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
 <tile id="200">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="201">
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
 <tile id="206">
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
 <tile id="212">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="215">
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
 <tile id="245">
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
 <tile id="251">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="254">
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
 <tile id="269">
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
 <tile id="292">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="294">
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
 <tile id="298">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="299">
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
 <tile id="305">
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
 <tile id="310">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="311">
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
 <tile id="367">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="ochre" type="corner" tile="98">
   <wangcolor name="No ochre" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of ochre" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full ochre" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="4" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="5" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="7" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="8" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="9" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="11" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="12" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="13" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="14" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="15" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="16" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="17" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="18" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="20" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="21" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="22" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="23" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="24" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="25" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="26" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="28" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="29" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="30" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="31" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="32" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="33" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="34" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="35" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="36" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="37" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="38" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="39" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="40" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="41" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="42" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="43" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="44" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="45" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="46" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="47" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="49" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="50" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="51" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="52" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="53" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="54" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="55" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="56" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="57" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="58" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="59" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="60" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="61" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="62" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="64" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="65" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="66" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="67" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="68" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="69" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="70" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="71" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="72" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="73" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="74" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="75" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="76" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="77" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="78" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="79" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="80" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="81" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="82" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="83" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="84" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="85" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="86" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="87" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="88" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="89" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="90" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="91" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="92" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="93" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="94" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="95" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="96" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="97" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="98" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="rust" type="corner" tile="218">
   <wangcolor name="No rust" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of rust" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full rust" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="122" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="123" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="124" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="125" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="126" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="127" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="128" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="129" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="130" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="131" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="132" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="133" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="134" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="135" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="136" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="137" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="138" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="139" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="140" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="141" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="142" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="143" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="144" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="145" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="146" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="148" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="149" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="150" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="151" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="152" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="153" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="154" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="155" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="156" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="157" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="158" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="159" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="160" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="161" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="162" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="163" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="164" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="165" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="166" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="167" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="168" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="169" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="170" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="171" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="172" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="173" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="174" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="175" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="176" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="177" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="178" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="179" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="180" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="181" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="182" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="184" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="185" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="186" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="187" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="188" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="189" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="190" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="191" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="192" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="193" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="194" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="195" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="196" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="197" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="198" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="199" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="200" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="201" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="202" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="203" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="204" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="205" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="206" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="207" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="208" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="209" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="210" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="211" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="212" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="213" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="214" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="215" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="216" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="217" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="218" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="scree" type="corner" tile="338">
   <wangcolor name="No scree" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of scree" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full scree" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="240" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="241" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="242" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="243" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="244" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="245" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="246" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="247" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="248" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="249" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="250" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="251" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="252" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="253" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="254" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="255" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="256" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="257" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="258" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="259" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="260" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="261" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="262" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="263" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="264" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="265" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="266" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="268" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="269" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="270" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="271" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="272" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="273" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="274" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="275" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="276" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="277" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="278" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="279" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="280" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="281" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="282" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="283" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="284" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="285" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="286" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="287" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="288" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="289" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="290" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="291" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="292" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="293" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="294" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="295" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="296" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="297" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="298" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="299" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="300" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="301" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="302" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="304" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="305" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="306" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="307" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="308" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="309" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="310" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="311" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="312" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="313" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="314" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="315" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="316" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="317" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="318" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="319" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="320" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="321" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="322" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="323" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="324" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="325" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="326" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="327" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="328" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="329" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="330" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="331" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="332" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="333" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="334" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="335" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="336" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="337" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="338" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="talus" type="corner" tile="458">
   <wangcolor name="No talus" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of talus" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full talus" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="360" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="361" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="362" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="363" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="364" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="365" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="366" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="367" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="368" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="369" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="370" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="371" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="372" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="373" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="374" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="375" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="376" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="377" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="378" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="379" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="380" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="381" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="382" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="383" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="384" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="385" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="386" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="387" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="388" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="389" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="390" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="391" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="392" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="393" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="394" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="395" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="396" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="397" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="398" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="399" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="400" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="401" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="402" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="403" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="404" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="405" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="406" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="407" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="408" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="409" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="410" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="411" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="412" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="413" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="414" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="415" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="416" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="417" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="418" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="419" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="420" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="421" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="422" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="423" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="424" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="425" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="426" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="427" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="428" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="429" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="430" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="431" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="432" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="433" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="434" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="435" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="436" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="437" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="438" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="439" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="440" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="441" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="442" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="443" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="444" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="445" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="446" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="447" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="448" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="449" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="450" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="451" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="452" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="453" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="454" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="455" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="456" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="457" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="458" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="shingle" type="corner" tile="578">
   <wangcolor name="No shingle" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of shingle" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full shingle" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="480" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="481" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="482" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="483" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="484" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="485" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="486" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="487" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="488" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="489" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="490" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="491" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="492" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="493" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="494" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="495" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="496" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="497" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="498" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="499" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="500" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="501" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="502" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="503" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="504" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="505" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="506" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="507" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="508" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="509" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="510" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="511" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="512" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="513" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="514" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="515" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="516" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="517" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="518" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="519" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="520" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="521" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="522" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="523" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="524" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="525" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="526" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="527" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="528" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="529" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="530" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="531" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="532" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="533" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="534" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="535" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="536" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="537" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="538" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="539" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="540" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="541" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="542" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="543" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="544" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="545" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="546" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="547" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="548" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="549" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="550" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="551" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="552" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="553" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="554" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="555" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="556" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="557" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="558" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="559" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="560" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="561" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="562" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="563" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="564" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="565" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="566" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="567" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="568" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="569" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="570" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="571" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="572" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="573" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="574" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="575" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="576" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="577" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="578" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="leaf mould" type="corner" tile="698">
   <wangcolor name="No leaf mould" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of leaf mould" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full leaf mould" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="600" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="601" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="602" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="603" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="604" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="605" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="606" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="607" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="608" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="609" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="610" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="611" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="612" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="613" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="614" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="615" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="616" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="617" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="618" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="619" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="620" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="621" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="622" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="623" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="624" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="625" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="626" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="627" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="628" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="629" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="630" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="631" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="632" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="633" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="634" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="635" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="636" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="637" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="638" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="639" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="640" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="641" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="642" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="643" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="644" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="645" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="646" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="647" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="648" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="649" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="650" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="651" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="652" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="653" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="654" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="655" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="656" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="657" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="658" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="659" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="660" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="661" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="662" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="664" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="665" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="666" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="667" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="668" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="669" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="670" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="671" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="672" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="673" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="674" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="675" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="676" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="677" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="678" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="679" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="680" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="681" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="682" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="683" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="684" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="685" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="686" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="687" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="688" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="689" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="690" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="691" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="692" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="693" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="694" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="695" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="696" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="697" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="698" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
 </wangsets>
</tileset>
