//! Draws a pose in five calls: the blocks' shadows, the blocks, the tray, its shadow and the sprites.

use std::convert::Infallible;
use std::sync::Arc;

use game::Size;
use three_d::core::{
    Blend, BlendEquationType, BlendMultiplierType, ClearState, Context, Cull, DepthTest,
    Interpolation, Mat4, Matrix, Program, RenderStates, RenderTarget, Texture2D, Vec2, Vec3,
    VertexBuffer, Viewport, Wrapping, WriteMask, vec3, vec4,
};
use web_sys::{Document, WebGl2RenderingContext};

use super::instances::{self, Instances};
use super::shaders::Shaders;
use super::solid::Solid;
use super::{atlas, noise};
use crate::camera::Camera;
use crate::layout::{self, BLOCK_CORNER, BLOCK_HALF, BLOCK_HEIGHT};
use crate::pose::Pose;
use crate::{mesh, palette, sprites};

/// Shadows are soft, so a small map serves at any canvas size.
const SHADE_MAP_SIDE: u32 = 384;

const QUAD: [[f32; 2]; 6] = [
    [-1.0, -1.0],
    [1.0, -1.0],
    [1.0, 1.0],
    [-1.0, -1.0],
    [1.0, 1.0],
    [-1.0, 1.0],
];

const OPAQUE: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR_AND_DEPTH,
    depth_test: DepthTest::Less,
    blend: Blend::Disabled,
    cull: Cull::Back,
};
/// For premultiplied colours, which is also what the page composites.
const OVERLAY: RenderStates = blended(BlendMultiplierType::OneMinusSrcAlpha);
/// Each channel darkens what is left of the light, so overlapping shadows never pass black.
const SHADING: RenderStates = blended(BlendMultiplierType::OneMinusSrcColor);

pub struct Renderer {
    context: Context,
    shaders: Shaders,
    noise: Texture2D,
    atlas: Texture2D,
    shade_map: Texture2D,
    quad: VertexBuffer<[f32; 2]>,
    block: Solid,
    tray: Solid,
    tray_size: Size,
    blocks: Instances,
    sprites: Instances,
}

/// What every pass of one frame is told.
struct Shot<'a> {
    pose: &'a Pose,
    viewport: Viewport,
    to_clip: Mat4,
    eye: Vec3,
}

impl Renderer {
    pub fn new(gl: &WebGl2RenderingContext, document: &Document) -> Option<Self> {
        // three-d panics on a context that is already lost.
        if gl.is_context_lost() {
            return None;
        }
        let gl = three_d::context::Context::from_webgl2_context(gl.clone());
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(gl)).ok()?;
        Some(Self {
            shaders: Shaders::compile(&context)?,
            noise: noise::texture(&context),
            atlas: atlas::texture(&context, document)?,
            shade_map: shade_map(&context),
            quad: VertexBuffer::new_with_data(&context, &QUAD),
            block: Solid::new(&context, &mesh::block()),
            tray: Solid::new(&context, &mesh::tray(Size::CLASSIC)),
            tray_size: Size::CLASSIC,
            blocks: Instances::new(&context),
            sprites: Instances::new(&context),
            context,
        })
    }

    pub fn draw(&mut self, pose: &Pose, [width, height]: [u32; 2]) {
        if self.tray_size != pose.size {
            self.tray = Solid::new(&self.context, &mesh::tray(pose.size));
            self.tray_size = pose.size;
        }
        self.blocks.fill(
            pose.blocks
                .iter()
                .map(|it| instances::block(it, pose.palette)),
        );
        self.sprites
            .fill(sprites::of(pose).iter().map(instances::sprite));

        let shot = Shot::new(pose, Viewport::new_at_origo(width, height));
        let Ok(_) = self
            .shade_map
            .as_color_target(None)
            .clear(ClearState::color(0.0, 0.0, 0.0, 0.0))
            .write::<Infallible>(|| {
                self.draw_shade(&shot);
                Ok(())
            });
        let Ok(_) = RenderTarget::screen(&self.context, width, height)
            .clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 0.0, 1.0))
            .write::<Infallible>(|| {
                // Nearest first, so that hidden wood is never shaded.
                self.draw_blocks(&shot);
                self.draw_tray(&shot);
                self.draw_table(&shot);
                self.draw_sprites(&shot);
                Ok(())
            });
    }

    fn draw_shade(&self, shot: &Shot) {
        let program = shot.set_uniforms(&self.shaders.shade);
        let viewport = Viewport::new_at_origo(SHADE_MAP_SIDE, SHADE_MAP_SIDE);
        self.draw_quads(program, &self.blocks, SHADING, viewport);
    }

    fn draw_blocks(&self, shot: &Shot) {
        let count = self.blocks.count();
        if count > 0 {
            let program = shot.set_uniforms(&self.shaders.block);
            self.bind_wood(program, &self.block);
            self.blocks.bind(program);
            program.draw_elements_instanced(OPAQUE, shot.viewport, &self.block.indices, count);
        }
    }

    fn draw_tray(&self, shot: &Shot) {
        let program = shot.set_uniforms(&self.shaders.tray);
        self.bind_wood(program, &self.tray);
        program.use_uniform("trayColour", Vec3::from(palette::tray(shot.pose.dark)));
        program.draw_elements(OPAQUE, shot.viewport, &self.tray.indices);
    }

    fn draw_table(&self, shot: &Shot) {
        let program = shot.set_uniforms(&self.shaders.table);
        program.use_vertex_attribute("corner", &self.quad);
        program.draw_arrays(OVERLAY, shot.viewport, self.quad.vertex_count());
    }

    fn draw_sprites(&self, shot: &Shot) {
        let program = shot.set_uniforms(&self.shaders.sprite);
        program.use_texture("atlas", &self.atlas);
        program.use_uniform("atlasMetrics", Vec3::from(atlas::METRICS));
        self.draw_quads(program, &self.sprites, OVERLAY, shot.viewport);
    }

    fn draw_quads(
        &self,
        program: &Program,
        quads: &Instances,
        states: RenderStates,
        viewport: Viewport,
    ) {
        if quads.count() > 0 {
            program.use_vertex_attribute("corner", &self.quad);
            quads.bind(program);
            program.draw_arrays_instanced(
                states,
                viewport,
                self.quad.vertex_count(),
                quads.count(),
            );
        }
    }

    fn bind_wood(&self, program: &Program, solid: &Solid) {
        program.use_texture("noiseMap", &self.noise);
        program.use_texture("shadeMap", &self.shade_map);
        solid.bind(program);
    }
}

impl<'a> Shot<'a> {
    fn new(pose: &'a Pose, viewport: Viewport) -> Self {
        let camera = Camera::framing(pose.size, viewport.aspect());
        let shake = Mat4::from_translation(vec3(pose.shake, 0.0, 0.0));
        Self {
            pose,
            viewport,
            to_clip: Mat4::from(camera.rows()).transpose() * shake,
            eye: camera.eye().into(),
        }
    }

    /// Sets those uniforms of `common.glsl` that the program reads.
    fn set_uniforms<'p>(&self, program: &'p Program) -> &'p Program {
        let Pose {
            size,
            dark,
            palette,
            fade,
            ..
        } = *self.pose;
        let ground = Vec3::from(palette::ground(dark, palette));
        let block = vec3(BLOCK_HALF, BLOCK_CORNER, BLOCK_HEIGHT);
        let rim = vec4(
            layout::RIM_WIDTH,
            layout::FLOOR_CORNER,
            layout::RIM_HEIGHT,
            layout::TABLE,
        );
        program.use_uniform_if_required("toClip", self.to_clip);
        program.use_uniform_if_required("eye", self.eye);
        program.use_uniform_if_required("trayHalf", Vec2::from(layout::tray_half(size)));
        program.use_uniform_if_required("trayShape", rim);
        program.use_uniform_if_required("tableMargin", layout::TABLE_MARGIN);
        program.use_uniform_if_required("blockShape", block);
        program.use_uniform_if_required("fade", ground.extend(fade));
        program
    }
}

fn shade_map(context: &Context) -> Texture2D {
    Texture2D::new_empty::<[u8; 4]>(
        context,
        SHADE_MAP_SIDE,
        SHADE_MAP_SIDE,
        Interpolation::Linear,
        Interpolation::Linear,
        None,
        Wrapping::ClampToEdge,
        Wrapping::ClampToEdge,
    )
}

/// Adds a colour to what is already there, scaled by `kept`.
const fn blended(kept: BlendMultiplierType) -> RenderStates {
    RenderStates {
        write_mask: WriteMask::COLOR,
        blend: Blend::Enabled {
            source_rgb_multiplier: BlendMultiplierType::One,
            source_alpha_multiplier: BlendMultiplierType::One,
            destination_rgb_multiplier: kept,
            destination_alpha_multiplier: kept,
            rgb_equation: BlendEquationType::Add,
            alpha_equation: BlendEquationType::Add,
        },
        ..OPAQUE
    }
}
