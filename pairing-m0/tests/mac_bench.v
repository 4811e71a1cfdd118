// The MAC unit against Verilog's own arithmetic, with extreme values and every opcode.
module mac_bench;
  reg clock = 0, reset = 1, writes_control = 0, bit_2, executes = 1, expects_enabled = 0;
  reg [15:0] instruction;
  reg [31:0] rn, rm;
  reg [95:0] accumulator;
  wire is_enabled, writes;
  wire [95:0] sum;

  mac_unit unit (
      .clock(clock), .reset(reset), .writes_control(writes_control), .control_bit_2(bit_2),
      .is_enabled(is_enabled), .executes(executes), .instruction(instruction[15:6]),
      .rn(rn), .rm(rm), .accumulator(accumulator), .writes_accumulator(writes), .sum(sum)
  );

  integer seed = 1, n, accumulated = 0;

  function [31:0] any_word(input [1:0] kind);
    any_word = kind == 0 ? 0 : kind == 1 ? $random(seed) : -1;
  endfunction

  initial begin
    for (n = 0; n < 2048; n = n + 1) begin
      #1 clock = 1;
      #1 clock = 0;
      if (writes_control) expects_enabled = bit_2;
      {reset, writes_control, bit_2, executes} = {1'b0, $random(seed)} % 8;
      instruction = n % 2 ? 16'h4200 + n % 64 : 32 * n;
      {rn, rm} = {any_word($random(seed)), any_word($random(seed))};
      accumulator = {any_word($random(seed)), any_word($random(seed)), any_word($random(seed))};
      #1;
      if (is_enabled !== expects_enabled) $fatal(1, "the control bit is wrong");
      if (writes !== (expects_enabled && executes && instruction >= 16'h4200 && instruction < 16'h4240))
        $fatal(1, "%h is decoded wrongly", instruction);
      if (sum !== accumulator + rn * rm) $fatal(1, "%h + %h * %h is wrong", accumulator, rn, rm);
      accumulated = accumulated + writes;
    end
    $display("%0d products passed", accumulated);
    $finish;
  end
endmodule
