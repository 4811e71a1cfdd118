// Each two bits of the factor choose 0, x, 2 x or 3 x, which halves the rows of adders.
module multiplier #(
    parameter FACTOR_BITS = 16
) (
    input  wire [            31:0] x,
    input  wire [ FACTOR_BITS-1:0] factor,
    output wire [FACTOR_BITS+31:0] product
);
  localparam ROWS = FACTOR_BITS / 2;

  wire [33:0] once = {2'b0, x};
  wire [33:0] twice = {1'b0, x, 1'b0};
  wire [33:0] thrice = once + twice;

  genvar k;
  generate
    for (k = 0; k < ROWS; k = k + 1) begin : row
      wire [1:0] digit = factor[2*k+:2];
      wire [33:0] multiple = {34{digit == 1}} & once | {34{digit == 2}} & twice |
                             {34{digit == 3}} & thrice;
      wire [33:0] sum;
      if (k == 0) begin : first
        assign sum = multiple;
      end else begin : later
        assign sum = multiple + {2'b0, row[k-1].sum[33:2]};
      end
      assign product[2*k+:2] = sum[1:0];
    end
  endgenerate
  assign product[FACTOR_BITS+:32] = row[ROWS-1].sum[33:2];
endmodule
