// The drop-in accelerator for Fp and Fp2. It sits between a CPU and its data RAM, which has one
// port and gives a word in the cycle after the request. docs/pairings.md has the register map.
module accelerator #(
    parameter ADDRESS_BITS = 12  // Of a word: 12 reach 16 KiB.
) (
    input wire clock,
    input wire reset,

    // The CPU. Its RAM accesses never wait. It holds a register access until `cpu_ready`.
    input  wire                    cpu_selects_ram,
    input  wire                    cpu_selects_registers,
    input  wire [ADDRESS_BITS-1:0] cpu_address,
    input  wire [             3:0] cpu_byte_writes,
    input  wire [            31:0] cpu_write_data,
    output wire                    cpu_ready,

    // The RAM. Its read data also goes straight to the CPU.
    output wire                    ram_select,
    output wire [ADDRESS_BITS-1:0] ram_address,
    output wire [             3:0] ram_byte_writes,
    output wire [            31:0] ram_write_data,
    input  wire [            31:0] ram_read_data
);
  localparam [2:0] R = 0, A = 1, B = 2, COMMAND = 3, BLOCK = 4;

  reg [ADDRESS_BITS-1:0] r, a, b, block;
  wire is_idle, needs_pointers, request, granted, stores, part;
  wire [ADDRESS_BITS-1:0] address;
  wire [31:0] result;
  wire [3:0] action;

  // The next command's pointers may arrive while the last word is on its way to the RAM.
  wire [2:0] register = cpu_address[2:0];
  wire is_operand = register == R || register == A || register == B;
  assign cpu_ready = !cpu_selects_registers || (is_operand ? !needs_pointers : is_idle);
  wire writes = cpu_selects_registers && cpu_ready && cpu_byte_writes[0];

  wire [ADDRESS_BITS-1:0] pointer = cpu_write_data[ADDRESS_BITS+1:2];
  always @(posedge clock) begin
    if (writes && register == R) r <= pointer;
    if (writes && register == A) a <= pointer;
    if (writes && register == B) b <= pointer;
    if (writes && register == BLOCK) block <= pointer;
  end

  sequencer #(.ADDRESS_BITS(ADDRESS_BITS)) sequencer (
      .clock(clock), .reset(reset),
      .start(writes && register == COMMAND), .command(cpu_write_data[4:0]),
      .r(r), .a(a), .b(b), .block(block),
      .is_idle(is_idle), .needs_pointers(needs_pointers),
      .request(request), .granted(granted), .stores(stores), .address(address),
      .action(action), .part(part)
  );

  datapath datapath (
      .clock(clock), .clear(is_idle), .issued(action), .part(part),
      .loaded(ram_read_data), .w(result)
  );

  arbiter #(.ADDRESS_BITS(ADDRESS_BITS)) arbiter (
      .cpu_request(cpu_selects_ram), .cpu_address(cpu_address),
      .cpu_byte_writes(cpu_byte_writes), .cpu_write_data(cpu_write_data),
      .request(request), .address(address), .stores(stores), .write_data(result),
      .granted(granted),
      .ram_select(ram_select), .ram_address(ram_address),
      .ram_byte_writes(ram_byte_writes), .ram_write_data(ram_write_data)
  );
endmodule
