//! A mesh on the GPU.

use three_d::core::{Context, ElementBuffer, Program, VertexBuffer};

use crate::mesh::Mesh;

pub struct Solid {
    positions: VertexBuffer<[f32; 3]>,
    normals: VertexBuffer<[f32; 3]>,
    pub indices: ElementBuffer<u16>,
}

impl Solid {
    pub fn new(context: &Context, mesh: &Mesh) -> Self {
        Self {
            positions: VertexBuffer::new_with_data(context, &mesh.positions),
            normals: VertexBuffer::new_with_data(context, &mesh.normals),
            indices: ElementBuffer::new_with_data(context, &mesh.indices),
        }
    }

    pub fn bind(&self, program: &Program) {
        program.use_vertex_attribute("position", &self.positions);
        program.use_vertex_attribute("normal", &self.normals);
    }
}
