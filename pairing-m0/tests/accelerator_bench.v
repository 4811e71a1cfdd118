// Random commands, checked against Verilog's own long arithmetic: every operation and size, four
// kinds of modulus, extreme values, aliased operands, and a CPU that uses the RAM at random.
//
// A product r is checked by r * 2^(32 N) = a * b mod p. Unused RAM is x, so a stray read shows.
// +commands=N and +seed=N choose the run.
module accelerator_bench;
  localparam [1:0] SUM = 0, DIFFERENCE = 1, PRODUCT = 2, TIMES_XI = 3;
  localparam [2:0] R = 0, A = 1, B = 2, COMMAND = 3, BLOCK = 4, IDLE = 5;
  localparam [11:0] CPU_WORD = 4095;
  localparam [255:0] BN254 = 256'h2523648240000001BA344D80000000086121000000000013A700000000000013;
  localparam [255:0] BN158 = 256'h24012003AF565BE6394AC09E1E2D54A04C50525B;

  reg clock = 0, reset = 1;
  reg selects_ram = 0, selects_registers = 0;
  reg [11:0] address;
  reg [3:0] byte_writes;
  reg [31:0] write_data, read_data;
  wire ready, ram_select;
  wire [11:0] ram_address;
  wire [3:0] ram_byte_writes;
  wire [31:0] ram_write_data;

  accelerator unit (
      .clock(clock), .reset(reset),
      .cpu_selects_ram(selects_ram), .cpu_selects_registers(selects_registers),
      .cpu_address(address), .cpu_byte_writes(byte_writes), .cpu_write_data(write_data),
      .cpu_ready(ready),
      .ram_select(ram_select), .ram_address(ram_address), .ram_byte_writes(ram_byte_writes),
      .ram_write_data(ram_write_data), .ram_read_data(read_data)
  );

  integer seed, commands, words, parts, stall_percent, cycles = 0;
  reg [11:0] r, a, b, block, second_r;
  reg [4:0] command;
  reg [31:0] cpu_value = 0;
  reg [255:0] p;

  task require(input condition, input [8*40:1] claim);
    if (condition !== 1) $fatal(1, "Not so: %0s. Command %0d, p %h", claim, command, p);
  endtask

  function integer below(input integer bound);
    below = {$random(seed)} % bound;
  endfunction

  // ---- The RAM ----

  reg [31:0] ram[0:4095];
  wire [31:0] lanes = {{8{ram_byte_writes[3]}}, {8{ram_byte_writes[2]}}, {8{ram_byte_writes[1]}},
                       {8{ram_byte_writes[0]}}};

  function is_in(input [11:0] first, input integer count);
    is_in = ram_address >= first && ram_address < first + count;
  endfunction

  always @(posedge clock) begin
    read_data <= ram_select ? ram[ram_address] : 32'bx;
    if (!reset && ram_select && lanes != 0) begin
      ram[ram_address] <= ram[ram_address] & ~lanes | ram_write_data & lanes;
      require(selects_ram || is_in(r, parts * words) || is_in(second_r, parts * words) ||
              is_in(block + 8, words) || is_in(block + 24, words), "it writes only R and scratch");
    end
  end

  function [255:0] number_at(input [11:0] first);
    integer k;
    begin
      number_at = 0;
      for (k = 0; k < words; k = k + 1) number_at[32*k+:32] = ram[first+k];
    end
  endfunction

  task store(input [11:0] first, input [255:0] number);
    integer k;
    for (k = 0; k < words; k = k + 1) ram[first+k] = number[32*k+:32];
  endtask

  // ---- The CPU ----

  reg was_ready;
  task tick;
    begin
      #1 was_ready = ready;
      clock = 1;
      #1 clock = 0;
      cycles = cycles + 1;
    end
  endtask

  // It writes some bytes of a word of its own, or reads it.
  task use_ram;
    begin
      {selects_ram, address, write_data} = {1'b1, CPU_WORD, $random(seed)};
      byte_writes = below(2) ? below(16) : 0;
      tick;
      require(was_ready && read_data === cpu_value, "the CPU's access goes through");
      cpu_value = cpu_value & ~lanes | write_data & lanes;
      selects_ram = 0;
    end
  endtask

  // A real CPU would hold its access. This one goes to the RAM between tries, to stall any step.
  task use_register(input [2:0] register, input [31:0] value);
    integer deadline;
    begin
      deadline = cycles + 20000;
      was_ready = 0;
      while (!was_ready) begin
        while (below(100) < stall_percent) use_ram;
        {selects_registers, address, write_data} = {1'b1, 9'b0, register, value};
        byte_writes = register == IDLE ? 0 : 15;
        tick;
        selects_registers = 0;
        require(cycles < deadline, "it finishes");
      end
    end
  endtask

  task issue(input [11:0] to, input [11:0] first, input [11:0] second, input [4:0] code);
    begin
      use_register(R, 32'h20000000 + 4 * to);
      use_register(A, 32'h20000000 + 4 * first);
      use_register(B, 32'h20000000 + 4 * second);
      use_register(COMMAND, code);
    end
  endtask

  // ---- The cases ----

  // Its words are random, or each is all zeros or all ones.
  function [255:0] any_number(input is_extreme);
    integer k;
    for (k = 0; k < 8; k = k + 1) any_number[32*k+:32] = is_extreme ? -below(2) : $random(seed);
  endfunction

  function [255:0] any_element(input integer kind);
    case (kind)
      0: any_element = below(2);
      1, 2: any_element = p - 1 - below(2);
      3: any_element = p / 2 + below(2);
      4: any_element = (any_number(1) >> 259 - 32 * words) % p;
      default: any_element = any_number(0) % p;
    endcase
  endfunction

  // A modulus is odd, and below a quarter of the words' range.
  task choose_modulus;
    reg [31:0] inverse;
    begin
      case (below(4))
        0: p = ~256'b0 >> 258 - 32 * words;
        1: p = any_number(below(2)) >> 258 - 32 * words | 5;
        default: p = words == 8 ? BN254 : BN158;
      endcase
      inverse = 1;
      repeat (5) inverse = inverse * (2 - inverse * p[31:0]);
      store(block, p);
      ram[block+16] = -inverse;
      use_register(BLOCK, 32'h20000000 + 4 * block);
    end
  endtask

  task check(input [11:0] at, input [519:0] expected, input integer shift);
    reg [519:0] result;
    begin
      result = number_at(at);
      require(result < p && (result << shift) % p == expected % p, "the result is right");
    end
  endtask

  integer duration[0:31];
  task run_case(input integer index);
    reg [519:0] a0, a1, b0, b1, re, im;
    integer k, started, shift;
    begin
      // The commands in turn: all of 0 to 15 but xi in Fp, and the four copies.
      command = index % 16 == 3 || index % 16 == 7 ? 16 + 4 * below(4) : index % 16;
      words = command[2] ? 5 : 8;
      parts = command[3] ? 2 : 1;
      stall_percent = below(2) ? 0 : below(70);
      block = below(900);
      a = 1000 + below(900);
      b = below(4) ? 2000 + below(900) : a;
      r = below(2) ? 3000 + below(900) : below(2) ? a : b;
      second_r = 4000;
      choose_modulus;
      for (k = 0; k < parts; k = k + 1) begin
        store(a + k * words, any_element(below(7)));
        store(b + k * words, any_element(below(7)));
      end
      {a0, b0} = {264'b0, number_at(a), 264'b0, number_at(b)};
      {a1, b1} = parts == 2 ? {264'b0, number_at(a + words), 264'b0, number_at(b + words)} : 0;

      shift = command[1:0] == PRODUCT ? 32 * words : 0;
      case (command[1:0])
        SUM: {re, im} = command[4] ? {a0, a1} : {a0 + b0, a1 + b1};
        DIFFERENCE: {re, im} = {a0 + p - b0, a1 + p - b1};
        PRODUCT: {re, im} = {a0 * b0 + a1 * (p - b1), a0 * b1 + a1 * b0};
        TIMES_XI: {re, im} = {a0 + p - a1, a0 + a1};
      endcase

      // A second command follows at once, and doubles the first one's result.
      issue(r, a, b, command);
      started = cycles;
      issue(second_r, r, r, command & 12);
      if (stall_percent == 0) begin
        if (duration[command] === 32'bx) duration[command] = cycles - started;
        require(cycles - started == duration[command], "the time does not depend on the data");
      end
      use_register(IDLE, 0);

      check(r, re, shift);
      check(second_r, 2 * re, shift);
      if (parts == 2) check(r + words, im, shift);
      if (parts == 2) check(second_r + words, 2 * im, shift);
      for (k = 0; k < 32; k = k + 1) ram[block+k] = 32'bx;
      for (k = 0; k < 16; k = k + 1) {ram[a+k], ram[b+k], ram[r+k], ram[second_r+k]} = 128'bx;
    end
  endtask

  integer n;
  initial begin
    if (!$value$plusargs("seed=%d", seed)) seed = 1;
    if (!$value$plusargs("commands=%d", commands)) commands = 320;
    ram[CPU_WORD] = cpu_value;
    tick;
    reset = 0;
    for (n = 0; n < commands; n = n + 1) run_case(n);
    for (n = 0; n < 32; n = n + 1)
    if (duration[n] !== 32'bx) $display("command %0d takes %0d cycles", n, duration[n]);
    $display("%0d commands passed", commands);
    $finish;
  end
endmodule
