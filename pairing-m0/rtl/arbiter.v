// The CPU always wins the RAM, so its timing is what it would be without the accelerator.
module arbiter #(
    parameter ADDRESS_BITS = 12
) (
    input wire                    cpu_request,
    input wire [ADDRESS_BITS-1:0] cpu_address,
    input wire [             3:0] cpu_byte_writes,
    input wire [            31:0] cpu_write_data,

    input  wire                    request,
    input  wire [ADDRESS_BITS-1:0] address,
    input  wire                    stores,
    input  wire [            31:0] write_data,
    output wire                    granted,

    output wire                    ram_select,
    output wire [ADDRESS_BITS-1:0] ram_address,
    output wire [             3:0] ram_byte_writes,
    output wire [            31:0] ram_write_data
);
  assign granted = !cpu_request;
  assign ram_select = cpu_request || request;
  assign ram_address = cpu_request ? cpu_address : address;
  assign ram_byte_writes = cpu_request ? cpu_byte_writes : {4{stores}};
  assign ram_write_data = cpu_request ? cpu_write_data : write_data;
endmodule
