// What the sequencer tells the datapath. A load fills X, unless its action is FILL_Y.
// Those from 8 up take two cycles, so the next slot must neither fill X nor compute.
localparam [3:0]
  NOTHING           = 4'd0,
  FILL_Y            = 4'd1,
  EMIT              = 4'd2,   // W = the accumulator's low word, which is shifted out
  EMIT_LAST         = 4'd3,   // The same; the rest's sign is kept, and the accumulator cleared
  ADD               = 4'd4,   // += X
  SUBTRACT          = 4'd5,   // -= X
  ADD_IF_NEGATIVE   = 4'd6,   // += X, if this part's sign was kept as negative
  SUBTRACT_IF_LARGE = 4'd7,   // -= X, if the last quotient word had its top bit set
  MULTIPLY_ADD      = 4'd12,  // += X * Y
  MULTIPLY_SUBTRACT = 4'd13,  // -= X * Y
  MULTIPLY_QUOTIENT = 4'd14,  // += X * W
  QUOTIENT          = 4'd8;   // W = X * the accumulator's low word, modulo 2^32
