// The pipeline's middle stages. After an action is issued, its word arrives in X or Y; then X times
// the low half of a factor is accumulated; and then X times its high half. A sum is a product by 1.
module datapath (
    input wire        clock,
    input wire        clear,
    input wire [ 3:0] issued,
    input wire        part,
    input wire [31:0] loaded,
    output reg [31:0] w
);
  `include "actions.vh"

  // A column has up to 24 products of two words, and a sign.
  localparam BITS = 70;

  reg [3:0] fetching, computing;
  reg is_high_half;
  reg [31:0] x, y;
  reg [15:0] y_high;  // Y already takes the next word while its high half is in use.
  reg [BITS-1:0] accumulator;
  reg [1:0] is_negative;  // Of each part
  reg is_quotient_large;
  reg x_part;  // The part that X was loaded for
  reg small_factor;

  // ---- Fetch ----

  wire stays = computing >= QUOTIENT && !is_high_half && !clear;
  always @(posedge clock) begin
    fetching <= clear ? NOTHING : issued;
    if (!stays) computing <= clear ? NOTHING : fetching;
    is_high_half <= stays;

    if (fetching >= ADD) {x_part, x} <= {part, loaded};
    if (fetching == FILL_Y) y <= loaded;
    y_high <= y[31:16];
    case (fetching)
      ADD, SUBTRACT: small_factor <= 1;
      ADD_IF_NEGATIVE: small_factor <= is_negative[part];
      SUBTRACT_IF_LARGE: small_factor <= is_quotient_large;
      default: small_factor <= 0;
    endcase
  end

  // ---- Multiply ----

  function [15:0] half_if(input chosen, input high, input [31:0] number);
    half_if = {16{chosen && high}} & number[31:16] | {16{chosen && !high}} & number[15:0];
  endfunction

  wire by_y = computing == MULTIPLY_ADD || computing == MULTIPLY_SUBTRACT;
  wire by_w = computing == MULTIPLY_QUOTIENT;
  wire makes_quotient = computing == QUOTIENT;
  wire [15:0] factor = half_if(by_y, is_high_half, {y_high, y[15:0]}) |
                       half_if(by_w, is_high_half, w) |
                       half_if(makes_quotient, is_high_half, accumulator[31:0]) |
                       {15'b0, small_factor};
  wire [47:0] product;
  multiplier multiplier (.x(x), .factor(factor), .product(product));

  // ---- Accumulate ----

  wire subtracts = computing[0];
  wire emits = computing == EMIT || computing == EMIT_LAST;
  wire [BITS-1:0] term = {BITS{!makes_quotient && !is_high_half}} & {22'b0, product} |
                         {BITS{!makes_quotient && is_high_half}} & {6'b0, product, 16'b0};
  wire [BITS-1:0] sum = accumulator + (term ^ {BITS{subtracts}}) + {{BITS - 1{1'b0}}, subtracts};
  wire sign = accumulator[BITS-1];

  always @(posedge clock) begin
    accumulator <= {BITS{!clear && !emits}} & sum |
                   {BITS{!clear && computing == EMIT}} & {{32{sign}}, accumulator[BITS-1:32]};

    if (emits) w <= accumulator[31:0];
    else if (makes_quotient && !is_high_half) w <= product[31:0];
    else if (makes_quotient) w[31:16] <= w[31:16] + product[15:0];

    if (by_w) is_quotient_large <= w[31];
    if (clear) is_negative <= 0;
    else if (computing == EMIT_LAST) is_negative[x_part] <= sign;
  end
endmodule
