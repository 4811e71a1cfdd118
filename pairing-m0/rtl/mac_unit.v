// The MAC extension: what a Cortex-M0+ gains. The accumulator is the core's own r10:r9:r8, so the
// ports that its register file needs for them are not here. The core still sets TST's flags.
module mac_unit (
    input wire clock,
    input wire reset,

    input  wire writes_control,  // MSR CONTROL
    input  wire control_bit_2,
    output reg  is_enabled,      // For MRS

    input  wire        executes,     // A 16-bit instruction
    input  wire [15:6] instruction,
    input  wire [31:0] rn, rm,
    input  wire [95:0] accumulator,
    output wire        writes_accumulator,
    output wire [95:0] sum
);
  localparam [15:6] TST = 10'b0100_0010_00;

  always @(posedge clock)
    if (reset) is_enabled <= 0;
    else if (writes_control) is_enabled <= control_bit_2;

  wire [63:0] product;
  multiplier #(.FACTOR_BITS(32)) multiplier (.x(rn), .factor(rm), .product(product));

  assign writes_accumulator = is_enabled && executes && instruction == TST;
  assign sum = accumulator + {32'b0, product};
endmodule
