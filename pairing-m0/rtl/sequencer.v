// The pipeline's first stage and its last. In each cycle it issues one step: at most one access to
// the RAM, and an action that the datapath carries out two cycles later. A step that is denied the
// RAM is tried again, and a bubble goes down the pipeline, whose other stages never stall.
//
// A command makes a pass over each part of the result (one for Fp, two for Fp2), which leaves a
// number between -p and p in the scratch words. A correcting pass for each part then adds p to a
// negative one and stores it in R. So R may be A or B, and nothing here depends on the data.
module sequencer #(
    parameter ADDRESS_BITS = 12
) (
    input wire clock,
    input wire reset,

    input  wire                    start,
    input  wire [             4:0] command,
    input  wire [ADDRESS_BITS-1:0] r, a, b, block,
    output wire                    is_idle,
    output wire                    needs_pointers,

    output wire                    request,
    input  wire                    granted,
    output wire                    stores,
    output wire [ADDRESS_BITS-1:0] address,

    output wire [3:0] action,
    output reg        part  // 0 is the real part, and 1 the imaginary one.
);
  `include "actions.vh"

  localparam [1:0] SUM = 0, PRODUCT = 2, TIMES_XI = 3;  // 1 is the difference.

  localparam [4:0]
    // One word of a sum, a difference or a correction
    FIRST = 5'd0, SECOND = 5'd1, MODULUS = 5'd2, STORE = 5'd3,
    // One place (i, j) in a product's column: A[i] B[j], the other term in Fp2, and Q[i] p[j]
    FACTOR_A = 5'd4, FACTOR_B = 5'd5, CROSS_A = 5'd6, CROSS_B = 5'd7,
    FACTOR_Q = 5'd8, FACTOR_P = 5'd9,
    // The end of a column. One of the upper half goes on to MODULUS and STORE.
    COLUMN_END = 5'd10, INVERSE = 5'd11, AWAIT_Q = 5'd12, LOWEST_P = 5'd13, AWAIT_SUM = 5'd14,
    STORE_Q = 5'd15,
    // The command's last word reaches W, and is stored.
    DRAIN = 5'd16, DRAINED = 5'd17, STORE_LAST = 5'd18, IDLE = 5'd19;

  reg [4:0] step;
  reg [1:0] operation;
  reg is_short, is_fp2, is_copy;
  reg is_correcting;
  reg is_upper_half;  // Of a product's columns
  reg [2:0] word;

  assign is_idle = step == IDLE;
  assign needs_pointers = step < DRAIN;

  wire [2:0] top = is_short ? 3'd4 : 3'd7;
  wire is_last_word = word == top;
  wire is_last_part = part == is_fp2;
  wire multiplies = operation == PRODUCT && !is_correcting;
  wire adds = operation == SUM || (operation == TIMES_XI && part);
  wire advances = granted || !request;

  // ---- The zig-zag. Each column starts beside the place where the last one ended. ----

  reg [2:0] i, j;
  reg i_rises;
  wire riser_at_top = (i_rises ? i : j) == top;
  wire column_ends = riser_at_top || (i_rises ? j : i) == 0;
  // Q[i] p[0] has to wait for the column's end, since Q[i] is not known before.
  wire place_ends = step == FACTOR_P || (j == 0 && step == (is_fp2 ? CROSS_B : FACTOR_B));
  wire turn_raises_i = i_rises != riser_at_top;

  always @(posedge clock)
    if (is_idle || (step == STORE && is_last_word)) begin
      i <= 0;
      j <= 0;
      i_rises <= 1;
    end else if (advances && place_ends) begin
      if (!column_ends || turn_raises_i) i <= column_ends || i_rises ? i + 1 : i - 1;
      if (!column_ends || !turn_raises_i) j <= column_ends || !i_rises ? j + 1 : j - 1;
      if (column_ends) i_rises <= !i_rises;
    end

  // ---- The order of the steps ----

  wire [4:0] after_place = column_ends ? COLUMN_END : FACTOR_A;
  reg [4:0] next;
  always @* begin
    next = step + 1;
    case (step)
      FIRST: if (is_correcting) next = MODULUS;
      SECOND: if (!adds) next = STORE;
      STORE:
      if (is_last_word && is_last_part) next = is_correcting ? DRAIN : FIRST;
      else if (!multiplies) next = FIRST;
      else next = word == top - 1 ? COLUMN_END : FACTOR_A;  // The last column has no place.
      FACTOR_B: if (!is_fp2) next = place_ends ? after_place : FACTOR_Q;
      CROSS_B, FACTOR_P: if (place_ends) next = after_place;
      COLUMN_END: if (is_upper_half) next = MODULUS;
      INVERSE: next = AWAIT_Q;
      LOWEST_P: next = AWAIT_SUM;
      STORE_Q: next = FACTOR_A;
      DRAIN: next = DRAINED;
      IDLE: next = !start ? IDLE : command[1:0] == PRODUCT && !command[4] ? FACTOR_A : FIRST;
      default: ;
    endcase
  end

  always @(posedge clock) begin
    if (reset) step <= IDLE;
    else if (advances) step <= next;

    if (is_idle) begin
      {is_copy, is_fp2, is_short, operation} <= command;
      is_correcting <= command[4];
      is_upper_half <= 0;
      part <= 0;
      word <= 0;
    end else if (advances && (step == STORE || step == STORE_Q)) begin
      word <= is_last_word ? 0 : word + 1;
      if (is_last_word) is_upper_half <= step == STORE_Q;
      if (is_last_word && step == STORE) begin
        part <= !is_last_part;
        if (is_last_part) is_correcting <= 1;
      end
    end
  end

  // ---- What each step addresses and does ----

  localparam [1:0] IN_R = 0, IN_A = 1, IN_B = 2, IN_BLOCK = 3;
  // The block's quarters are p, the real part's scratch, n0, and the imaginary part's scratch.
  localparam [1:0] P = 0, N0 = 2;
  wire [1:0] scratch = {part, 1'b1};

  reg [1:0] base, quarter;
  reg is_imaginary;
  reg [2:0] index;
  reg [3:0] planned;
  reg loads;

  task operand(input [1:0] which, input imaginary, input [2:0] at);
    {base, quarter, is_imaginary, index} = {which, P, imaginary, at};
  endtask

  task in_block(input [1:0] which, input [2:0] at);
    {base, quarter, is_imaginary, index} = {IN_BLOCK, which, 1'b0, at};
  endtask

  always @* begin
    in_block(scratch, word);
    planned = NOTHING;
    loads = 1;
    case (step)
      FIRST: begin
        if (is_copy || !is_correcting) operand(IN_A, part && operation != TIMES_XI, word);
        planned = ADD;
      end
      SECOND: begin
        if (operation == TIMES_XI) operand(IN_A, 1, word);
        else operand(IN_B, part, word);
        planned = adds ? ADD : SUBTRACT;
      end
      MODULUS: begin
        in_block(P, word);
        // A real part may be negative, so p is taken only from a product whose Q is large.
        planned = is_correcting ? ADD_IF_NEGATIVE : multiplies ? SUBTRACT_IF_LARGE : SUBTRACT;
      end
      STORE: begin
        if (is_correcting) operand(IN_R, part, word);
        planned = is_last_word ? EMIT_LAST : EMIT;
        loads = 0;
      end
      FACTOR_A: begin
        operand(IN_A, 0, i);
        planned = FILL_Y;
      end
      FACTOR_B: begin
        operand(IN_B, part, j);
        planned = MULTIPLY_ADD;
      end
      CROSS_A: begin
        operand(IN_A, 1, i);
        planned = FILL_Y;
      end
      CROSS_B: begin
        operand(IN_B, !part, j);
        planned = part ? MULTIPLY_ADD : MULTIPLY_SUBTRACT;
      end
      FACTOR_Q: begin
        in_block(scratch, i);
        planned = FILL_Y;
      end
      FACTOR_P: begin
        in_block(P, j);
        planned = MULTIPLY_ADD;
      end
      INVERSE: begin
        in_block(N0, 0);
        planned = QUOTIENT;
      end
      LOWEST_P: begin
        in_block(P, 0);
        planned = MULTIPLY_QUOTIENT;
      end
      STORE_Q: begin
        planned = EMIT;
        loads = 0;
      end
      default: loads = 0;
    endcase
  end

  wire [ADDRESS_BITS-1:0] pointer = base == IN_R ? r : base == IN_A ? a : base == IN_B ? b : block;
  wire [4:0] offset = {quarter, index} + (!is_imaginary ? 5'd0 : is_short ? 5'd5 : 5'd8);
  wire [ADDRESS_BITS-1:0] target = pointer + {{ADDRESS_BITS - 5{1'b0}}, offset};

  // ---- The write stage. A word reaches W three cycles after its step, so the step only books the
  // address. The next step of this kind, never less than three cycles later, stores the word. ----

  reg [ADDRESS_BITS-1:0] booked;
  reg is_booked;
  wire books = step == STORE || (step == COLUMN_END && !is_upper_half);
  assign stores = is_booked && (books || step == STORE_Q || step == STORE_LAST);

  always @(posedge clock) begin
    if (is_idle) is_booked <= 0;
    else if (advances && (books || stores)) is_booked <= books;
    if (advances && books) booked <= target;
  end

  assign request = loads || stores;
  assign address = stores ? booked : target;
  assign action = advances ? planned : NOTHING;
endmodule
